id: "ae65acaee7cd"
repo: jax-ml/jax
slug: unreduced-axes-differ-from-contracting
writtenBy: model
errorMessage: "out_sharding's unreduced axes should be equal to the contracting specs. Got unreduced axes={unreduced} and contracting spec={contracting_spec}"
errorClass: ShardingTypeError
documentation: >-
  The `unreduced` axes in `out_sharding` differ from the mesh axes that shard the product's
  contracting dimension. Marking a product as `unreduced` over a mesh axis tells JAX to leave each
  device with its partial sum. Partial sums exist only over the mesh axes that shard the contracting
  (summed) dimension, so the two sets must be the same. A contracting spec of `(None,)` means that
  dimension is not sharded, and `()` that nothing is summed in this step.
triggerScenarios: >-
  The operands are replicated, or sharded along a dimension that is kept. The contracting dimension
  is sharded over two mesh axes and only one is listed. An `einsum` is carried out in several steps,
  not all of which sum over the sharded dimension.
solutions:
  - >-
    Shard the contracting dimension of both operands over exactly the axes in `unreduced`. Complete
    the sum later with `jax.reshard`.
  - >-
    Remove `unreduced` from `out_sharding` if you do not need to postpone the sum across devices.
  - >-
    Break a many-operand `jnp.einsum` into products of two, and put `unreduced` only on the one that
    sums over the sharded dimension.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
  x, w = jnp.ones((2, 8)), jnp.ones((8, 3))

  @jax.jit
  def project(x, w):
      partial = jnp.dot(x, w, out_sharding=P(unreduced={"data"}))
      return jax.reshard(partial, P())

  # before
  project(x, w)

  # after
  out = project(jax.reshard(x, P(None, "data")), jax.reshard(w, P("data", None)))
  assert out.tolist() == [[8.0] * 3] * 2
references:
  - https://github.com/jax-ml/jax/issues/31918
tags: [sharding, linalg]
backgroundTag: sharding-mismatch
