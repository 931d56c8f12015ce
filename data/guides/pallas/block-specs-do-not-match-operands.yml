id: "457b1da9d7ce"
repo: jax-ml/jax
slug: block-specs-do-not-match-operands
writtenBy: model
errorMessage: "Pytree for {specs} and {operands} do not match. There are {count} mismatches, including:"
errorClass: ValueError
documentation: >-
  `in_specs` must mirror the arguments of the call, and `out_specs` must mirror `out_shape`, with
  one `pl.BlockSpec` for each array. A list with one spec is not repeated for you. The starred lines that
  follow say where the two structures part, most often in their length.
triggerScenarios: >-
  An argument or a second output was added without a spec. An optional argument is `None` while its
  spec is not, or the reverse. Scalar-prefetch arguments or scratch buffers, which take no spec,
  were given one.
solutions:
  - cause: The specs and the arrays differ in number or nesting.
    fix: >-
      Supply one spec for each array, in the same order and nesting: `[spec, spec]` for two inputs.
      An empty `pl.BlockSpec()` stands for the whole array. For nested arguments, use
      `jax.tree.map(lambda _: spec, args)`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl

  def multiply(x_ref, y_ref, o_ref):
      o_ref[...] = x_ref[...] * y_ref[...]

  x = jnp.arange(4.0)
  spec = pl.BlockSpec((2,), lambda i: (i,))

  def run(in_specs):
      return pl.pallas_call(multiply, jax.ShapeDtypeStruct(x.shape, x.dtype), grid=(2,),
                            in_specs=in_specs, out_specs=spec, interpret=True)(x, x + 1)

  # before
  run([spec])

  # after
  assert run([spec, spec]).tolist() == [0.0, 2.0, 6.0, 12.0]
tags: [pallas, pytrees]
backgroundTag: pytree-structure-mismatch
