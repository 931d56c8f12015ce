id: "16aac04e4185"
repo: jax-ml/jax
slug: unimplemented-primitive-in-pallas-tpu
writtenBy: model
errorMessage: "Unimplemented primitive in Pallas TPU lowering for {kernel_type}: {primitive}. Please file an issue at https://github.com/jax-ml/jax/issues/new/choose."
wordings:
  - "Unimplemented primitive in Pallas TPU lowering for {kernel_type}: {primitive}. Please file an issue on https://github.com/jax-ml/jax/issues."
  - "Unimplemented primitive in Pallas TPU lowering: {primitive}. Please file an issue on https://github.com/jax-ml/jax/issues."
  - "Unimplemented primitive in Pallas TPU lowering: {primitive}. Please file an issue on https://github.com/google/jax/issues."
errorClass: NotImplementedError
common: 2
symptoms:
  - operation is not supported inside a TPU kernel
  - sort or cumsum in a Pallas kernel does not compile for TPU
  - updating a loaded array with .at fails in a TPU kernel
documentation: >-
  The kernel uses a primitive that Pallas cannot lower to Mosaic, the TPU kernel compiler. The
  primitive's name, after the colon, may differ from what you wrote: `x.at[i].set(v)` is `scatter`,
  and `x[i]` with a traced `i` is `dynamic_slice`. `tc` or `KernelType.TC` means the TensorCore,
  where ordinary kernels run. The example lowers for a TPU without running on one, and checks the
  numbers in interpret mode.
triggerScenarios: >-
  The kernel calls something like `jnp.cumsum`, `jnp.sort` or `jnp.arcsin`. It updates or
  dynamically slices an array that it has already loaded from a ref. A GPU kernel is run on a TPU.
commonSituations: >-
  A kernel developed with `interpret=True`, where these operations all work, meets real hardware for
  the first time.
solutions:
  - cause: >-
      The kernel uses a primitive that has no TPU lowering rule, such as `sort` or `asin`.
    fix: >-
      Apply it before or after `pl.pallas_call`, where XLA compiles it, at the cost of a trip through
      main memory. There it sees the whole array, so reshape to the blocks first if each was meant to
      be sorted or reduced by itself. A newer JAX with its matching `libtpu` may have the rule: `cos`,
      for one, used to be missing.
    sign: >-
      The primitive is none of those below.
    example: |
      import jax
      import jax.numpy as jnp
      from jax.experimental import pallas as pl

      x = jnp.tile(jnp.arange(128.0), (8, 1))

      def build(f, **options):
          def kernel(x_ref, o_ref):
              o_ref[...] = f(x_ref[...])
          return pl.pallas_call(kernel, jax.ShapeDtypeStruct(x.shape, x.dtype), **options)

      # before
      jax.jit(build(lambda v: jnp.sort(-v))).trace(x).lower(lowering_platforms=("tpu",))

      # after
      jax.jit(lambda v: jnp.sort(build(jnp.negative)(v))).trace(x).lower(lowering_platforms=("tpu",))
      assert jnp.sort(build(jnp.negative, interpret=True)(x))[0].tolist() == list(range(-127, 1))
  - cause: An array that was already loaded is sliced at a traced position.
    fix: >-
      Slice the ref instead: `x_ref[pl.ds(start, size), :]` can be both read and assigned. Keep the
      slice inside the ref yourself. `interpret=True` moves one that overruns back into range,
      whereas `interpret=pltpu.InterpretParams()`, from `jax.experimental.pallas.tpu`, reports it.
    sign: The primitive is `dynamic_slice` or `dynamic_update_slice`.
    when: {value: primitive, holds: [dynamic_slice, dynamic_update_slice]}
    only: {value: primitive, holds: [dynamic_slice, dynamic_update_slice]}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.experimental import pallas as pl

      x = jnp.arange(8 * 128.0).reshape(8, 128)

      def build(kernel, **options):
          return jax.jit(pl.pallas_call(kernel, jax.ShapeDtypeStruct((1, 128), x.dtype), grid=(1,), **options))

      # before
      def next_row(x_ref, o_ref):
          o_ref[...] = x_ref[...][pl.program_id(0) + 1][None]

      build(next_row).trace(x).lower(lowering_platforms=("tpu",))

      # after
      def next_row(x_ref, o_ref):
          o_ref[...] = x_ref[pl.ds(pl.program_id(0) + 1, 1), :]

      build(next_row).trace(x).lower(lowering_platforms=("tpu",))
      assert (build(next_row, interpret=True)(x) == x[1]).all()
  - cause: The kernel updates a loaded array with `.at[...]`.
    fix: >-
      Select with `jnp.where` and a mask from `jax.lax.broadcasted_iota`, or store the whole array
      in the output ref and then assign to that part. A mask matches no negative index, so write `n
      - 1` for `-1`, and it counts a repeated index of `.add` only once.
    sign: The primitive starts with `scatter`.
    when: {value: primitive, holds: scatter*}
    only: {value: primitive, holds: scatter*}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.experimental import pallas as pl

      x = jnp.ones((8, 128))

      def build(kernel, **options):
          return jax.jit(pl.pallas_call(kernel, jax.ShapeDtypeStruct(x.shape, x.dtype), **options))

      # before
      def clear_row(x_ref, o_ref):
          o_ref[...] = x_ref[...].at[0].set(0.0)

      build(clear_row).trace(x).lower(lowering_platforms=("tpu",))

      # after
      def clear_row(x_ref, o_ref):
          row = jax.lax.broadcasted_iota(jnp.int32, x_ref.shape, 0)
          o_ref[...] = jnp.where(row == 0, 0.0, x_ref[...])

      build(clear_row).trace(x).lower(lowering_platforms=("tpu",))
      assert (build(clear_row, interpret=True)(x) == x.at[0].set(0.0)).all()
  - cause: The kernel calls `jnp.cumsum`.
    fix: >-
      Add shifted copies, made with `roll` from `jax.experimental.pallas.tpu`: shift by 1, 2, 4 and
      so on up to the axis's length, and zero what wraps round with `jnp.where`. A product with a
      triangular matrix of ones suits only finite floats, since one `-inf` turns the sums before it
      into NaN.
    sign: The primitive is `cumsum`.
    when: {value: primitive, holds: cumsum}
    only: {value: primitive, holds: cumsum}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.experimental import pallas as pl
      from jax.experimental.pallas import tpu as pltpu

      x = jnp.arange(8 * 128.0).reshape(8, 128).at[0, 5].set(-jnp.inf)

      def build(kernel, **options):
          return jax.jit(pl.pallas_call(kernel, jax.ShapeDtypeStruct(x.shape, x.dtype), **options))

      # before
      def running_sum(x_ref, o_ref):
          o_ref[...] = jnp.cumsum(x_ref[...], axis=1)

      build(running_sum).trace(x).lower(lowering_platforms=("tpu",))

      # after
      def running_sum(x_ref, o_ref):
          total = x_ref[...]
          col = jax.lax.broadcasted_iota(jnp.int32, total.shape, 1)
          for shift in (1, 2, 4, 8, 16, 32, 64):
              total += jnp.where(col >= shift, pltpu.roll(total, shift, axis=1), 0)
          o_ref[...] = total

      build(running_sum).trace(x).lower(lowering_platforms=("tpu",))
      assert (build(running_sum, interpret=True)(x) == jnp.cumsum(x, axis=1)).all()
references:
  - https://github.com/jax-ml/jax/issues/32991
  - https://github.com/jax-ml/jax/issues/24026
tags: [pallas, tpu]
backgroundTag: unsupported-in-kernel
