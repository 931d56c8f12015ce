id: beartype-forward-reference-unimportable
repo: patrick-kidger/jaxtyping
slug: beartype-forward-reference-unimportable
writtenBy: model
errorMessage: "Forward reference \"ArrayTree\" unimportable from module \"{module}\"."
wordings:
  - "{function} parameter \"{name}\" PEP 484 stringified forward reference type hint \"{hint}\" unresolvable to its target referent, as \"ArrayTree\" unimportable from module \"{module}\"."
errorClass: BeartypeCallHintForwardRefException
symptoms:
  - openpi training fails on the opt_state of TrainState
  - beartype rejects optax.OptState
documentation: >-
  `optax.OptState`, `optax.Params` and `chex.ArrayTree` are recursive types that refer to themselves by the
  string `"ArrayTree"`. From 0.20.0 on, beartype looks that name up in the module of the checked function,
  where it is not defined. The value being checked is not at fault.
solutions:
  - cause: >-
      An annotation uses one of these types, and beartype checks it.
    fix: >-
      Annotate the argument or field with `jaxtyping.PyTree` in place of the Optax or Chex type. That
      accepts any pytree, so its leaves go unchecked.
    sign: >-
      The annotation is in code that you can edit.
    when: {text: ArrayTree, unless: {paste: openpi}}
    example: |
      import jax.numpy as jnp
      import optax
      from beartype import beartype
      from jaxtyping import PyTree

      state = optax.adam(0.1).init(jnp.ones(2))

      # before
      @beartype
      def steps_taken(state: optax.OptState):
          return state[0].count

      steps_taken(state)

      # after
      @beartype
      def steps_taken(state: PyTree):
          return state[0].count

      assert steps_taken(state) == 0
  - cause: >-
      openpi runs with a newer beartype than the one that it pins.
    fix: >-
      Go back to beartype 0.19.0. In an openpi checkout, `uv sync` installs the pinned one, and `uv run`
      starts the script in that environment. Leave jaxtyping as pinned, since openpi patches one of its
      private functions.
    sign: >-
      The module in the message belongs to openpi.
    when: {paste: openpi}
    only: {paste: openpi}
references:
  - https://github.com/Physical-Intelligence/openpi/issues/338
  - https://github.com/ZZongzheng0918/TA-VLA/issues/6
tags: [type-checking]
backgroundTag: runtime-type-check
