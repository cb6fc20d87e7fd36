import { z } from "zod";

// Before any schema is made: zod otherwise tries `new Function`, which the Content-Security-Policy forbids.
z.config({ jitless: true });
