id: "306e27b65081"
repo: google/orbax
slug: type-handler-lookup-failed
writtenBy: model
errorMessage: "TypeHandler lookup failed for: type={type_for_registry_lookup}, keypath={keypath}, ParamInfo={info},\
  \ RestoreArgs={arg}, value={value}"
documentation: >-
  Orbax stores each leaf with a handler for its type, and has none for this one. `keypath` says where the
  leaf is.
solutions:
  - cause: The tree holds a function or another Python object.
    fix: >-
      Take it out and rebuild it in code. For an Equinox model, save the first half of `eqx.partition(model,
      eqx.is_array)`. Save a configuration object as a dict with `ocp.args.JsonSave`.
    sign: The type is a function or one of your classes.
    example: |
      from pathlib import Path

      import equinox as eqx
      import jax
      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      model = eqx.nn.MLP(1, 1, 2, 1, key=jax.random.key(0))
      path = Path("ckpt").resolve()

      # before
      ocp.PyTreeCheckpointer().save(path, model)

      # after
      arrays, static = eqx.partition(model, eqx.is_array)
      ocp.PyTreeCheckpointer().save(path, arrays)
      restored = ocp.StandardCheckpointer().restore(path, arrays)
      assert eqx.combine(restored, static)(jnp.ones(1)) == model(jnp.ones(1))
  - cause: '`save` is called inside `jax.jit`, `scan` or `vmap`, where arrays have no values yet.'
    fix: Return the state from the compiled function and save it in the Python loop.
    sign: The type is a tracer.
    when: {text: '*Tracer'}
    only: {text: '*Tracer'}
    example: |
      from pathlib import Path

      import jax
      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()
      def step(params):
          return {"w": params["w"] + 1}

      start = {"w": jnp.array([0.0, 1.0])}

      # before
      jax.jit(lambda p: checkpointer.save(path, step(p)))(start)

      # after
      params = jax.jit(step)(start)
      checkpointer.save(path, params)
      checkpointer.wait_until_finished()
      restored = checkpointer.restore(path, params)
      assert restored["w"].tolist() == [1.0, 2.0]
tags: [checkpointers]
backgroundTag: checkpoint-saving
