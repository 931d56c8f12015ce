id: num-envs-not-divisible-by-devices
repo: google/brax
slug: num-envs-not-divisible-by-devices
writtenBy: model
errorMessage: "assert num_envs % device_count == 0"
errorClass: AssertionError
shared: true
documentation: >-
  Brax's trainers give every device an equal share of the environments, and use all the devices that JAX
  sees. The default `num_envs=1` of PPO and SAC thus fails on any machine with two.
solutions:
  - cause: >-
      `num_envs` is not a multiple of the number of GPUs or TPU cores.
    fix: >-
      Make `num_envs` a multiple of `jax.device_count()`, or use fewer devices with `max_devices_per_host`.
tags: [training]
backgroundTag: indivisible-size
