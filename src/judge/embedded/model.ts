export interface ModelFile {
  name: string;
  size: number;
  sha256: string;
}

export interface Model {
  repository: string;
  revision: string;
  files: ModelFile[];
}

export const MODEL: Model = {
  repository: "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
  revision: "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
  files: [
    {
      name: "tokenizer.json",
      size: 16_316_151,
      sha256: "e23095eb61ba944c7be3a5d3e8ec19e37ce7ced0daa03550bde03e83c21b3f8a",
    },
    {
      name: "model.safetensors",
      size: 557_652_046,
      sha256: "7c8e29f1115986d032e92b0fbaa0bdef1062a46f658b08705f237c05014a8541",
    },
  ],
};

export const HUB = "https://huggingface.co";

export function hubUrl(): string {
  return (process.env.HF_ENDPOINT || HUB).replace(/\/+$/, "");
}

export function fileUrl({ repository, revision }: Model, file: ModelFile): string {
  return `${hubUrl()}/${repository}/resolve/${revision}/${file.name}`;
}
