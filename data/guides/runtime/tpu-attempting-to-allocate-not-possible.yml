id: "b7f1dbf5f52d"
repo: jax-ml/jax
slug: tpu-attempting-to-allocate-not-possible
writtenBy: model
errorMessage: "Attempting to allocate {size}. That was not possible. There are {free} free."
wordings:
  - "Attempting to reserve {size} at the bottom of memory. That was not possible. There are {free} free, {reserved} reserved, and {reservable} reservable."
errorClass: JaxRuntimeError
needs: a TPU
compare: memory
documentation: >-
  One TPU device ran out of memory at run time, given the arrays that already live on it. `allocate`
  refers to a single array and `reserve` to the working space of a program being loaded. If the free
  amount exceeds the request, the free space is not contiguous.
triggerScenarios: >-
  A whole model is created or restored on the first device before it is sharded. Or old copies of
  the training state are still referenced.
commonSituations: >-
  Loading a checkpoint on a TPU VM whose hundreds of gigabytes of host memory are mistaken for
  device memory.
solutions:
  - cause: A large array or program does not fit on one chip.
    fix: >-
      Create arrays already sharded: give the initializer `out_shardings` in `jax.jit`, or load
      weights as NumPy arrays and send them with `jax.device_put(x, sharding)`. If they are sharded
      already, lower the batch size.
    sign: The request is for a gigabyte or more on a single chip.
    when: {size: '>=1GiB,<200GiB', unless: {function: from_preset}}
  - cause: The chip's memory was full already.
    fix: >-
      Delete the arrays you have finished with, and let the update step reuse its inputs through
      `donate_argnums`. Donated arrays cannot be read afterwards.
    sign: Not even 128 MiB could be allocated.
    when: {size: <128MiB, unless: {function: from_preset}}
    only: {size: <200GiB}
  - cause: The whole job is too large for the slice.
    fix: Use a smaller batch or more chips.
    sign: >-
      `memory_stats()` shows each of `jax.local_devices()` equally full.
    only: {size: <200GiB}
  - cause: One array is far beyond the memory of any chip.
    fix: >-
      Check its shape with `jax.eval_shape`: `(n, 1)` combined with `(n,)` gives `(n, n)`. If the
      shape is right, create the array sharded, with `out_shardings`.
    sign: The request is for 200 GiB or more.
    when: {size: '>=200GiB'}
    only: {size: '>=1GiB'}
  - cause: Keras builds the whole model on the first chip.
    fix: >-
      Call `keras.distribution.set_distribution` with a `ModelParallel` before `from_preset`, using the backbone's
      `get_layout_map`. Loading with `dtype="bfloat16"` halves the weights, at lower precision. If a distribution
      is set already, the model is too large to be created this way, and needs chips with more memory.
    sign: The error comes from inside `from_preset`.
    when: {function: from_preset, size: <200GiB}
    only: {paste: [keras, keras_hub, keras_nlp]}
references:
  - https://github.com/huggingface/diffusers/issues/8358
  - https://github.com/pytorch/xla/issues/3470
  - https://github.com/keras-team/keras/issues/21634
tags: [tpu]
backgroundTag: out-of-memory
