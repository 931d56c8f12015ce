id: "c8dab1c4ae45"
repo: jax-ml/jax
slug: custom-partitioning-result-shapes
writtenBy: model
errorMessage: "Mismatch in result shapes. {repr(closed_jaxpr.out_avals)} vs {repr(tiled_results)}"
errorClass: JaxRuntimeError
compare: shapes
documentation: >-
  The `partition` callback of `custom_partitioning` returns a function for one shard along with the
  result's sharding, and the two disagree. The first shape is what the function produced. The second
  is the size of one shard under the sharding that was returned.
triggerScenarios: >-
  The operation moves data between axes, as a transpose or a distributed FFT does, but the result's
  spec is not rearranged to match. It has been reported with meshes whose axes are `Explicit`.
solutions:
  - cause: >-
      The `partition` callback declares a result sharding that its per-shard function does not produce.
    fix: >-
      Return the sharding that the function really produces, with the entries of the spec permuted as
      the axes are. If the operation comes from a library, try a mesh with `AxisType.Auto` axes.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np
      from jax.experimental.custom_partitioning import custom_partitioning
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      by_rows = NamedSharding(mesh, P("data", None))
      x = jax.device_put(jnp.arange(16.0).reshape(4, 4), by_rows)

      def transpose(result_spec):
          f = custom_partitioning(lambda x: x.T)
          result = NamedSharding(mesh, result_spec)
          f.def_partition(lambda mesh, args, out: (mesh, lambda x: x.T, result, (by_rows,)),
                          sharding_rule="i j -> j i")
          return jax.jit(f)(x)

      # before
      transpose(P("data", None))

      # after
      assert transpose(P(None, "data")).tolist() == np.asarray(x).T.tolist()
references:
  - https://github.com/DifferentiableUniverseInitiative/jaxDecomp/issues/97
tags: [sharding]
backgroundTag: sharding-mismatch
