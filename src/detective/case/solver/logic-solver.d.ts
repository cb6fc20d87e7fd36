declare module "logic-solver" {
  namespace Logic {
    interface Formula {
      type: string;
    }
    type Term = Formula | string;
    interface Solution {
      evaluate(term: Term): boolean;
    }
    class Solver {
      require(term: Term): void;
      solveAssuming(term: Term): Solution | null;
    }
    function not(term: Term): Term;
    function and(terms: Term[]): Term;
    function or(terms: Term[]): Term;
    function exactlyOne(terms: Term[]): Term;
    function implies(condition: Term, consequence: Term): Term;
    function disablingAssertions<Result>(work: () => Result): Result;
  }
  export = Logic;
}
