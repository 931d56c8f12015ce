id: "ba2282be1035"
repo: jax-ml/jax
slug: pmap-without-a-mapped-argument
writtenBy: model
errorMessage: "pmap requires at least one argument with a mapped axis."
wordings:
  - "pmap requires a leading axis to map over."
errorClass: ValueError
documentation: >-
  `jax.pmap` decides how many devices to use from the first mapped argument that has a shape. It
  found none. Python numbers do not qualify, and neither do the items of a list of numbers.
triggerScenarios: >-
  `in_axes=None` for every argument. A function with no inputs. A Python seed or list where an array
  is needed.
solutions:
  - >-
    Pass an array with one entry per device, such as `jnp.arange(jax.local_device_count())`, and
    leave it mapped. The function may ignore it.
  - >-
    If there is nothing to divide among devices, use `jax.jit`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  jax.config.update("jax_num_cpu_devices", 2)

  def first_row(rank):
      return 100 * rank

  # before
  jax.pmap(first_row)([0, 1])

  # after
  assert jax.pmap(first_row)(jnp.arange(jax.local_device_count())).tolist() == [0, 100]
tags: [pmap]
backgroundTag: mapped-axis-mismatch
