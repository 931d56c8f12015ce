id: "f132afcfe34c"
repo: jax-ml/jax
slug: bfc-allocator-ran-out-of-memory
writtenBy: model
errorMessage: "Allocator ({name}_bfc) ran out of memory trying to allocate {size} (rounded to {bytes})requested by op"
wordings:
  - "Allocator ({name}_bfc) ran out of memory trying to allocate {size} with freed_by_count={count}. The caller indicates that this is not a failure, but this may mean that there could be performance gains if more memory were available."
  - "Allocator ({name}_bfc) ran out of memory trying to allocate {size}"
severity: warning
needs: a GPU
symptoms: [OOM]
compare: memory
documentation: >-
  BFC is the allocator that hands out blocks of JAX's GPU memory pool, and it had no contiguous
  block this large. If the line says that this is not a failure, the memory was optional scratch
  space and XLA goes on without it. Otherwise a `RESOURCE_EXHAUSTED` exception follows, after a row
  of stars and underscores that maps the used and free parts of the pool.
triggerScenarios: >-
  The computation is too large for the pool, a convolution algorithm wanted a big workspace during
  tuning, or free memory is scattered in small gaps.
solutions:
  - cause: One request is larger than any free block of the pool.
    fix: >-
      If an exception follows, reduce the batch or input size until the request fits, after checking
      that no `(n, 1)` array is broadcast against `(n,)`. If none does, the results are valid and at
      worst a slower algorithm was chosen.
    sign: The request is for at least 1 GiB.
    when: {size: '>=1GiB,<200GiB', unless: {text: this is not a failure}}
    only: {size: <200GiB}
  - cause: The pool is fragmented.
    fix: Leave preallocation on, or try `XLA_PYTHON_CLIENT_ALLOCATOR=cuda_async`.
    sign: The map under the warning shows much free space between the stars.
    only: {size: <200GiB}
  - cause: The pool was full before this request.
    fix: >-
      Drop references to arrays that you no longer need; `jax.live_arrays()` lists them. If it lists
      little, another process left the pool small: see `nvidia-smi`.
    sign: Less than 128 MiB was asked for.
    when: {size: <128MiB, unless: {text: this is not a failure}}
    only: {size: <200GiB}
  - cause: An array has a wrong shape, or is quadratic in a length.
    fix: >-
      Find the step that pairs every row with every other, as `(n, 1)` minus `(n,)` does. Remove the
      stray axis, or run an intended all-pairs step in chunks with `jax.lax.map`.
    sign: The request, 200 GiB or more, exceeds nearly any GPU.
    when: {size: '>=200GiB', unless: {text: this is not a failure}}
    only: {size: '>=1GiB'}
  - cause: XLA tried for optional scratch memory and went on without it.
    fix: >-
      Ignore the line unless an exception follows. A smaller batch may let XLA choose a faster
      algorithm.
    sign: The message says that this is not a failure.
    when: {text: this is not a failure}
    only: {text: this is not a failure}
references:
  - https://github.com/flatironinstitute/nemos/issues/345
  - https://github.com/google-deepmind/weathernext/issues/7
tags: [gpu, xla]
backgroundTag: out-of-memory
