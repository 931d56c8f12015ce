id: orbax-restore-random-key-into-eval-shape-target
repo: google/orbax
slug: orbax-restore-random-key-into-eval-shape-target
writtenBy: model
errorMessage: "Requested shape: () is not compatible with the stored shape: (2,). {rest}"
errorClass: ValueError
shared: true
package: orbax-checkpoint
since: 0.11.28
fixedIn: 0.11.30
when: {frames: orbax/checkpoint}
documentation: >-
  `StandardRestore` failed on a tree with a `jax.random.key` when the target came from `jax.eval_shape` and had
  shardings. Orbax asked for the key's own shape, while the stored key data has one more axis.
workaround: >-
  Save `jax.random.key_data(key)`, and restore the key with `jax.random.wrap_key_data`.
reproduction: |
  import tempfile

  import jax
  import orbax.checkpoint as ocp

  everywhere = jax.NamedSharding(jax.sharding.Mesh(jax.devices(), "d"), jax.P())
  create = jax.jit(lambda: {"key": jax.random.key(7)}, out_shardings=everywhere)
  with tempfile.TemporaryDirectory() as folder, ocp.StandardCheckpointer() as checkpointer:
      checkpointer.save(f"{folder}/state", create())
      checkpointer.wait_until_finished()
      restored = checkpointer.restore(f"{folder}/state", jax.eval_shape(create))
  assert restored["key"] == create()["key"]
references:
  - https://github.com/google/orbax/commit/8767bfd138a0b1df9a07d63bd2fcd597ad576dfa
tags: [serialization]
backgroundTag: known-bug
