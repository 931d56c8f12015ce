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
documentation: >-
  The TPU compiler lays out all memory in advance and found that the program exceeds one device's
  high-bandwidth memory (HBM). The sizes are per device, not for the whole slice. The report below
  the message splits the total into arguments and program, then lists the largest allocations.
triggerScenarios: >-
  Activations for too large a batch or sequence, or parameters and optimizer state replicated on
  every chip. Arrays with a tiny last axis also swell, because the TPU pads them to its tile size.
solutions:
  - >-
    If `program` dominates the report, first see that its largest shapes are ones you meant: `(n,
    n)` can come from combining `(n, 1)` with `(n,)`, which is wrong at any size. Then cut the
    per-device batch or apply `jax.checkpoint` to each layer, trading compute for memory.
  - >-
    If `arguments` dominates, split parameters and optimizer state over the mesh with a
    `jax.sharding.NamedSharding`, and donate them to the training step.
  - >-
    If an allocation is much larger than its unpadded size, transpose it so that the last axis is
    long, ideally a multiple of 128.
  - >-
    Keep activations in `jnp.bfloat16`, which halves them and lowers their precision.
references:
  - https://github.com/erfanzar/EasyDeL/issues/78
  - https://github.com/LargeWorldModel/LWM/issues/60
  - https://github.com/huggingface/diffusers/issues/856
  - https://github.com/jax-ml/jax/issues/7822
tags: [tpu, xla]
backgroundTag: out-of-memory
