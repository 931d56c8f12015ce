id: "5d8ee90a96b6"
repo: jax-ml/jax
slug: tpu-core-halted-unexpectedly
writtenBy: model
errorMessage: "Core halted unexpectedly: {details}"
wordings:
  - "The program continuator has halted unexpectedly."
  - "An unexpected peer shows up in the launch group with a different launch id than the current group leader."
errorClass: JaxRuntimeError
needs: a TPU
documentation: >-
  A TPU core stopped in the middle of a program, on a failed hardware check or because a peer
  stopped. Talk of an unexpected peer or launch id means that hosts were running different programs
  at the same moment. Other hosts then report follow-on errors, so find the earliest.
triggerScenarios: >-
  Hosts diverge, through a computation under `if jax.process_index() == 0` or inputs of different
  shapes. A Pallas kernel reads or copies out of bounds. Occasionally `libtpu` or the chip is at
  fault.
solutions:
  - >-
    Make every process run the same JAX computations on global arrays, in the same order and with
    the same shapes. Restrict only printing and file writing to one host, and sort any set that
    decides the order of work.
  - >-
    If a custom kernel is involved, run it in interpret mode and check its block indices and copy
    sizes.
  - >-
    Install the same current `"jax[tpu]"` on all hosts. If one machine is always the first to halt,
    replace it.
references:
  - https://github.com/jax-ml/jax/issues/9642
  - https://github.com/sgl-project/sglang-jax/issues/197
  - https://github.com/jax-ml/jax/issues/39662
tags: [tpu, distributed]
backgroundTag: internal-invariant
