id: value-is-none
repo: jax-ml/jax
slug: value-is-none
writtenBy: model
errorMessage: "'NoneType' object is not subscriptable"
wordings:
  - "'NoneType' object is not callable"
  - "'NoneType' object is not iterable"
  - "'NoneType' object has no attribute '{name}'"
needsEvidence: true
documentation: >-
  A value is `None` where an array, a pytree or a model is needed. The mistake is on the earlier line that
  produced it. `None` is a valid, empty pytree, so `jit`, `grad` and `vmap` pass it on without complaint.
solutions:
  - cause: >-
      A value on this line is `None`: an earlier function has no `return`, or works in place.
    fix: >-
      Find where the value was assigned, and make that function return it. Do not assign the result of a
      call that returns `None`, such as `nnx.update`, `model.eval()` or `mcmc.run`; the samples come from
      `mcmc.get_samples()`. An optional argument may also have been left out.
    sign: >-
      Your own line fails, in code that uses JAX.
    when:
      - {whose: reader, paste: [jax., jax/, jnp., lax., nnx., flax/, optax., haiku/, numpyro.,
         numpyro/, eqx., equinox/, value_and_grad, opt_state, apply_fn], unless: [{text: not callable,
         source: 'model(', paste: nnx}, {variables: 'model: None', paste: nnx}, {paste: [diffrax, dfx,
         diffeqsolve]}, {source: ['os.*', 're.*', '.group(']},
         {function: moveaxis, paste: vmap}]}
      - {whose: reader, variables: [': float32[', '{float32[', ': int32['],
         unless: [{text: not callable, source: 'model(', paste: nnx}, {variables: 'model: None',
         paste: nnx}, {paste: [diffrax, dfx, diffeqsolve]}, {source: ['os.*', 're.*', '.group(']},
         {function: moveaxis, paste: vmap}]}
    example: |
      import jax.numpy as jnp

      def init():
          centers = jnp.ones(2)

      # before
      first = jnp.sum(init()[0])

      # after
      def init():
          return jnp.ones(2)
      assert jnp.sum(init()[0]) == 1.0
  - cause: >-
      The model was replaced by the result of a call that changes it in place and returns `None`.
    fix: >-
      Write `model.eval()`, `model.train()` and `nnx.update(model, state)` as statements, without `model =`.
      If a function of yours builds or trains the model, check that it returns it.
    sign: >-
      An NNX program's model is `None`.
    when:
      - {text: not callable, source: 'model(', paste: nnx}
      - {variables: 'model: None', paste: nnx}
    example: |
      import jax.numpy as jnp
      from flax import nnx

      model = nnx.Dropout(0.5, rngs=nnx.Rngs(0))
      predict = nnx.jit(lambda model, x: model(x))

      # before
      model = model.eval()
      predict(model, jnp.ones(2))

      # after
      model.eval()
      assert predict(model, jnp.ones(2)).tolist() == [1.0, 1.0]
  - cause: >-
      A batching rule moves the batch axis of an operand that is not batched, whose axis is `None`.
    fix: >-
      Use `batching.bdim_at_front(x, axis, size)` in place of `jnp.moveaxis`: it broadcasts such an
      operand. Take `size` from an operand that does have an axis.
    sign: >-
      `jnp.moveaxis` fails on `None` under `jax.vmap`.
    when: {text: not iterable, function: moveaxis, paste: vmap}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.extend.core import Primitive
      from jax.interpreters import batching

      times_p = Primitive("times")
      times_p.def_impl(lambda x, y: x * y)
      times_p.def_abstract_eval(lambda x, y: x)
      x, y = jnp.array([1, 2]), jnp.array(3)

      # before
      def rule(args, dims):
          return times_p.bind(*[jnp.moveaxis(a, d, 0) for a, d in zip(args, dims)]), 0

      batching.primitive_batchers[times_p] = rule
      jax.vmap(times_p.bind, (0, None))(x, y)

      # after
      def rule(args, dims):
          size = next(a.shape[d] for a, d in zip(args, dims) if d is not None)
          return times_p.bind(*[batching.bdim_at_front(a, d, size) for a, d in zip(args, dims)]), 0

      batching.primitive_batchers[times_p] = rule
      assert jax.vmap(times_p.bind, (0, None))(x, y).tolist() == [3, 6]
tags: [pytrees]
backgroundTag: wrong-argument-type
