id: "aa49e21a35bb"
repo: jax-ml/jax
slug: tpu-ran-out-of-memory-in-hbm
writtenBy: model
errorMessage: "Ran out of memory in memory space hbm. Used {used} of {capacity} hbm. Exceeded hbm capacity by {excess}."
wordings:
  - "Ran out of memory in memory space hbm."
  - "Ran out of memory on HBM, the total memory required for HLO temporaries ({required}) exceeds available HBM ({available})."
  - "Aborting compilation early because it's unlikely to have enough device memory. Requires {required}, has {available} available."
  - "Aborting compilation early because it's unlikely to have enough memory. Requires {required}, has {available} available."
errorClass: JaxRuntimeError
needs: a TPU
symptoms: [OOM, RESOURCE_EXHAUSTED]
compare: memory
documentation: >-
  The TPU compiler lays out all memory in advance and found that the program exceeds one device's
  high-bandwidth memory (HBM). The sizes are per device, not for the whole slice. The report below
  the message splits the total into arguments and program, then lists the largest allocations.
triggerScenarios: >-
  Activations for too large a batch or sequence, or parameters and optimizer state replicated on
  every chip. Arrays with a tiny last axis also swell, because the TPU pads them to its tile size.
solutions:
  - cause: The program's intermediate arrays do not fit on a chip.
    fix: >-
      Cut the per-device batch, or apply `jax.checkpoint` to each layer, trading compute for memory.
      Check first that the largest shapes in the report are ones you meant: `(n, n)` can come from
      combining `(n, 1)` with `(n,)`, which is wrong at any size.
    sign: The message or its report puts the memory down to temporaries.
    when: {text: HLO temporaries, unless: {size: '>=1TiB'}}
  - cause: The parameters and the optimizer state fill the chip.
    fix: >-
      Shard them over the mesh with a `jax.sharding.NamedSharding`, and donate them to the training
      step.
    sign: >-
      `arguments` dominates the report.
    only: {unless: {text: HLO temporaries}}
  - cause: Padding inflates an array whose last axis is short.
    fix: Transpose it so that the last axis is long, ideally a multiple of 128.
    sign: An allocation is much larger than its unpadded size.
  - cause: The program only just misses in `float32`.
    fix: Keep activations in `jnp.bfloat16`, which halves them and lowers their precision.
    only: {size: <1TiB}
  - cause: A shape is wrong or quadratic, or a huge array is not sharded.
    fix: >-
      Look at the first shape under the report's largest allocations. Remove a stray axis that made
      it `(n, n)`; shard an intended one, or compute it in chunks.
    sign: The program needs a terabyte or more on one chip.
    when: {size: '>=1TiB'}
references:
  - https://github.com/erfanzar/EasyDeL/issues/78
  - https://github.com/LargeWorldModel/LWM/issues/60
  - https://github.com/huggingface/diffusers/issues/856
  - https://github.com/jax-ml/jax/issues/7822
tags: [tpu, xla]
backgroundTag: out-of-memory
