id: "1b3995a28903"
repo: jax-ml/jax
slug: involuntary-full-rematerialization
writtenBy: model
errorMessage: "Involuntary full rematerialization. The compiler was not able to go from sharding {source} to {target} without doing a full rematerialization of the tensor"
wordings:
  - "Involuntary full rematerialization. The compiler cannot go from sharding {source} to {target} efficiently for HLO operation"
  - "Involuntary full rematerialization. The compiled was not able to go from sharding {source} to {target} without doing a full rematerialization of the tensor"
severity: warning
needs: several devices and the compiler's own log
documentation: >-
  XLA had to change an array from one sharding to another and knew no direct way, so it assembles
  the whole array on every device and cuts it up again. Results stay correct, but that step costs
  time and memory. In the shardings, `devices=[4,1]` gives the number of shards along each axis, and
  `maximal device=0` means a single device. It is unrelated to `jax.checkpoint`.
triggerScenarios: >-
  Neighbouring operations are annotated with specs that move several mesh axes at once. The compiler
  inferred an awkward layout for an unannotated value. A callback needs a sharded array on one
  device.
solutions:
  - >-
    Use the shape and operation in the message to find the array, and give it the same layout on
    both sides with `jax.lax.with_sharding_constraint`.
  - >-
    If the layout has to change, try doing it in stages, with constraints that each move one mesh
    axis.
  - >-
    If the target is a single device because of a callback, hand the callback a small summary
    instead of the array.
  - >-
    If the array is small or the function runs once, ignore the message.
references:
  - https://github.com/jax-ml/jax/issues/21562
  - https://github.com/jax-ml/jax/issues/18591
tags: [sharding, xla]
backgroundTag: sharding-mismatch
