id: "0dc303103334"
repo: jax-ml/jax
slug: gather-needs-out-sharding
writtenBy: model
errorMessage: "Use `.at[...].get(out_sharding=)` to provide output PartitionSpec for the gather indexing as out sharding could not be resolved unambiguously (or would require collectives on inputs). Got operand={operand}, indices={indices}"
wordings:
  - "Use `.at[...].get(out_sharding=)` to provide output PartitionSpec for the gather indexing as out sharding could not be resolved unambiguously (or would require collectives on inputs)."
  - "Use `.at[...].get(out_sharding=)` to provide output PartitionSpec for the gather indexing."
errorClass: ShardingTypeError
documentation: >-
  With explicit sharding, JAX must know how the result of every indexing operation is split, and it
  does not guess when data may have to cross devices. In the message, a type such as
  `float32[8@data,4]` means that the first axis is sharded over the mesh axis `data`.
triggerScenarios: >-
  An embedding lookup `table[tokens]` with sharded tokens or a sharded table. Taking `x[0]` or
  `x[:3]` along a sharded axis. Library code that indexes internally, run on a `jax.make_mesh` mesh,
  whose axes are `Explicit` by default since JAX 0.9.
solutions:
  - cause: Your code looks values up with sharded indices, or in a sharded array.
    fix: >-
      Write `x.at[indices].get(out_sharding=P(...))` under `jax.set_mesh`, with the spec that the
      result should have: for a lookup, the spec of the indices followed by `None`. If a library
      does the indexing, create the mesh with `AxisType.Auto` axes.
    sign: Your own line does the lookup.
    when:
      whose: reader
      unless:
        - frames: [flax/linen/linear.py, flax/nnx/nn/linear.py, equinox/nn/_embedding.py,
            haiku/_src/embed.py]
        - {text: 'indices=ShapedArray(int32[1])'}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
      table = jnp.arange(20.0).reshape(10, 2)
      tokens = jax.device_put(jnp.array([3, 1, 4, 1]), P("data"))

      # before
      table[tokens]

      # after
      vectors = table.at[tokens].get(out_sharding=P("data", None))
      assert vectors.tolist() == [[6, 7], [2, 3], [8, 9], [2, 3]]
  - cause: An embedding layer received sharded tokens on a mesh with `Explicit` axes.
    fix: >-
      Create the mesh with `axis_types=(AxisType.Auto,) * n` for its `n` axes, so that the compiler
      places the result. To keep explicit sharding, call `nnx.Embed` with `out_sharding=P("data")`,
      or wrap another library's layer in `jax.sharding.auto_axes`.
    sign: The traceback ends in a layer of Flax, Equinox or Haiku.
    when:
      frames: [flax/linen/linear.py, flax/nnx/nn/linear.py, equinox/nn/_embedding.py,
        haiku/_src/embed.py]
    only:
      frames: [flax/linen/linear.py, flax/nnx/nn/linear.py, equinox/nn/_embedding.py,
        haiku/_src/embed.py]
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      embed = nn.Embed(4, 2)
      variables = {"params": {"embedding": jnp.arange(8.0).reshape(4, 2)}}

      def lookup(mesh):
          tokens = jax.device_put(jnp.array([3, 1, 0, 1]), NamedSharding(mesh, P("data")))
          return embed.apply(variables, tokens)

      # before
      lookup(jax.make_mesh((4,), ("data",)))

      # after
      vectors = lookup(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,)))
      assert vectors.tolist() == [[6, 7], [2, 3], [0, 1], [2, 3]]
  - cause: >-
      A row or a slice was taken along a sharded axis, as in `x[0]` or `x[:3]`.
    fix: >-
      To look at values, fetch the array first: `np.asarray(x)[:3]`. Within a computation, write
      `x.at[:3].get(out_sharding=P())` under `jax.set_mesh`.
    sign: >-
      The indices have the type `int32[1]`.
    when: {text: "indices=ShapedArray(int32[1])", unless: {frames: [flax/linen/linear.py, flax/nnx/nn/linear.py, equinox/nn/_embedding.py, haiku/_src/embed.py]}}
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np
      from jax.sharding import PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      jax.set_mesh(jax.make_mesh((4,), ("data",)))
      x = jax.device_put(jnp.arange(8), P("data"))

      # before
      x[:3]

      # after
      assert np.asarray(x)[:3].tolist() == x.at[:3].get(out_sharding=P()).tolist() == [0, 1, 2]
tags: [sharding, indexing]
backgroundTag: sharding-mismatch
