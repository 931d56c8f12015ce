id: "6f560d419cab"
repo: pyro-ppl/numpyro
slug: sites-must-have-unique-names
writtenBy: model
errorMessage: "all sites must have unique names but got `{msg}` duplicated"
errorClass: AssertionError
symptoms:
  - numpyro.sample in a for loop fails
  - two random variables share a name
  - calling a submodel twice fails in NumPyro
documentation: >-
  Two sites got the same name in one run of the model. NumPyro identifies each `sample`,
  `deterministic` and `plate` site by its name.
solutions:
  - cause: >-
      A statement runs more than once, in a loop or a helper, or two statements have the same name.
    fix: >-
      If it is one quantity, such as a slope that all groups share, sample it once before the loop and reuse
      the value; new names would make independent variables. Otherwise give each a unique name: rename a
      copied line, put the index in as in `f"x_{t}"`, or draw all values at once inside `numpyro.plate`.
      Wrap each call of a shared helper in `numpyro.handlers.scope(prefix="a")`. A plate also needs a name
      that no sample has.
    example: |
      import numpyro
      import numpyro.distributions as dist
      from numpyro import handlers

      # before
      def model():
          for t in range(2):
              numpyro.sample("x", dist.Normal())

      handlers.trace(handlers.seed(model, 0)).get_trace()

      # after
      def model():
          for t in range(2):
              numpyro.sample(f"x_{t}", dist.Normal())

      assert list(handlers.trace(handlers.seed(model, 0)).get_trace()) == ["x_0", "x_1"]
tags: [model-primitives]
backgroundTag: numpyro-model-sites
