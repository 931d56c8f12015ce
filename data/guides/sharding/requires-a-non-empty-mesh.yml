id: "90d049921880"
repo: jax-ml/jax
slug: requires-a-non-empty-mesh
writtenBy: model
errorMessage: "{api_name} requires a non-empty mesh in context if you are passing `PartitionSpec`s to {name}. You can define a context mesh via `jax.set_mesh(mesh)`. Alternatively, provide `Sharding`s to {name} and then the mesh context manager is not required."
wordings:
  - "{api_name} requires a non-empty mesh if you are passing `PartitionSpec`s or `None` to {name}! Is a mesh defined at the call site? Alternatively, provide `Sharding`s to {name} and then the mesh context manager is not required."
  - "{api_name} requires a non-empty mesh if you are passing `PartitionSpec`s or `None` to {name}! Is a mesh defined at the call site? Alternatively, provide `XLACompatibleSharding`s to {name} and then the mesh context manager is not required."
  - "{api_name} requires a non-empty mesh! Are you sure that it's defined at the call site?"
  - "pjit requires a non-empty mesh! Is a mesh defined at the call site?"
errorClass: RuntimeError
symptoms:
  - with_sharding_constraint fails outside a mesh
  - forgot to set the mesh before calling the jitted function
  - bare partition spec in in_shardings is rejected
documentation: >-
  A bare `PartitionSpec` holds axis names but no devices. JAX looks the names up in the mesh that is
  current when the function is called, and none was. The first word of the message is the function
  that received the spec.
triggerScenarios: >-
  Model code with `jax.lax.with_sharding_constraint(x, P(...))` is called outside the mesh context.
  The context surrounds the definition of a jitted function but not its call. The call happens on
  another thread, which does not inherit the context.
commonSituations: >-
  Initialising or evaluating a model whose training loop is the only place that enters the mesh.
solutions:
  - cause: >-
      A sharding constraint with a bare `PartitionSpec` ran while no mesh was current.
    fix: >-
      Make the call, including the model's `init`, inside `with jax.set_mesh(mesh):`, on a mesh with
      `Auto` axes. Releases without `jax.set_mesh` use `with mesh:`. On one device, use a mesh with the
      same names and every size 1.
    sign: >-
      The message starts with `with_sharding_constraint`.
    when: {text: with_sharding_constraint requires}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))

      @jax.jit
      def layer(x):
          return jax.lax.with_sharding_constraint(2 * x, P("data"))

      # before
      layer(jnp.ones(8))

      # after
      with jax.set_mesh(mesh):
          out = layer(jnp.ones(8))
      assert out.addressable_shards[0].data.tolist() == [2.0, 2.0]
  - cause: >-
      `in_shardings` or `out_shardings` holds a bare `PartitionSpec`.
    fix: >-
      Wrap each spec as `NamedSharding(mesh, spec)`, or call the function inside `with
      jax.set_mesh(mesh):`. A plain `with mesh:` block is not enough for `jax.jit`.
    sign: >-
      The message names one of those two arguments.
    when: {text: [to in_shardings, to out_shardings]}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))

      # before
      jax.jit(jnp.square, in_shardings=P("data"))(jnp.arange(4))

      # after
      y = jax.jit(jnp.square, in_shardings=NamedSharding(mesh, P("data")))(jnp.arange(4))
      assert y.tolist() == [0, 1, 4, 9]
tags: [sharding, jit]
backgroundTag: invalid-mesh
