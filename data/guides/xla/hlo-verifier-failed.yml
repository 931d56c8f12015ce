id: hlo-verifier-failed
repo: jax-ml/jax
slug: hlo-verifier-failed
writtenBy: model
errorMessage: "during context [{context}]: {problem}"
wordings:
  - "Expected instruction to have shape equal to {expected}, actual shape is {actual}"
errorClass: JaxRuntimeError
needs: a program that meets a compiler bug
documentation: >-
  XLA's HLO verifier, which checks the intermediate program between optimization passes, found that
  program invalid. JAX had accepted your shapes by then, so a pass has most likely broken the
  program. A last line such as `Failed after spmd-partitioning` names that pass.
solutions:
  - cause: >-
      An XLA pass produced an invalid program.
    fix: >-
      Try the newest JAX without `XLA_FLAGS`. If it fails there as well, report a small program that
      shows it, with the complete message.
    sign: >-
      Any pass other than the partitioner is named, or none.
  - cause: >-
      The SPMD partitioner mishandled an operation on a sharded axis.
    fix: >-
      Replicate the operand of the quoted instruction with `jax.lax.with_sharding_constraint`, or
      shard another axis, and report the bug. One known case is the gradient through `jnp.roll` with
      a single element per device.
    sign: >-
      The message ends with `Failed after spmd-partitioning`.
    when: {text: spmd-partitioning}
references:
  - https://github.com/jax-ml/jax/issues/39301
tags: [xla, sharding]
backgroundTag: internal-invariant
