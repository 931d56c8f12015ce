id: kernel-dies-without-a-message
repo: jax-ml/jax
slug: kernel-dies-without-a-message
writtenBy: model
title: The notebook kernel or the process dies without a message
symptoms:
  - Jupyter kernel appears to have died and will restart
  - Colab session crashed after using all available RAM
  - python exits with no traceback
  - kernel crashed while executing a cell in VS Code
  - script stops silently during jit
  - computer freezes and then python disappears
  - process is killed while RAM shoots up
  - ipykernel restarts on a large vmap
  - job vanishes during a long scan
  - session dies on import jax in a VM or under emulation
  - machine swaps heavily during compilation
documentation: >-
  Python cannot print a traceback when the operating system ends it for lack of RAM, or when native code crashes. A
  notebook hides even the shell's report, so run the code with `python -X faulthandler script.py`: a crash then
  prints a stack, and a lack of RAM prints none.
diagnostic:
  text: >-
    Run this in place of the fatal call; it compiles the function but does not execute it. Compare the bytes with
    the RAM that your job or container may use. If it dies before printing them, tracing or compiling is the cause.
  setup: |
    import jax
    import jax.numpy as jnp

    def f(x):
        return jnp.tanh(x @ x.T) @ x

    args = (jax.ShapeDtypeStruct((100_000, 64), jnp.float32),)
  code: |
    lowered = jax.jit(f).lower(*args)
    print("program lines", lowered.as_text().count("\n"), flush=True)
    m = lowered.compile().memory_analysis()
    print(f"temporary {m.temp_size_in_bytes / 1e9:.1f} GB, output {m.output_size_in_bytes / 1e9:.1f} GB")
solutions:
  - cause: >-
      The whole data set goes through the function at once, and an intermediate array outgrows the RAM.
    sign: >-
      The temporary memory is near or above what you have.
    fix: >-
      Process it in chunks with `jax.lax.map(f, xs, batch_size=...)` in place of `jax.vmap`. The result is the same,
      and the peak follows the chunk size.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.ones((2000, 8))

      def attend(row, x):
          return jax.nn.softmax(x @ row) @ x

      def temporary_bytes(f):
          return jax.jit(f).lower(x).compile().memory_analysis().temp_size_in_bytes

      # before
      f = lambda x: jax.vmap(lambda row: attend(row, x))(x)
      temporary = temporary_bytes(f)
      assert jnp.allclose(f(x), 1, atol=1e-3) and temporary < 2e6, f"{temporary:,} temporary bytes"

      # after
      f = lambda x: jax.lax.map(lambda row: attend(row, x), x, batch_size=50)
      temporary = temporary_bytes(f)
      assert jnp.allclose(f(x), 1, atol=1e-3) and temporary < 2e6, f"{temporary:,} temporary bytes"
  - cause: >-
      A `jax.lax.scan` returns the full state of every step, and room for all of them is allocated at once.
    sign: >-
      The output is the size of the state times the number of steps.
    fix: >-
      Return `None` or a small summary as the second result of the scan's body. If you need snapshots, run an inner
      loop between them, so that only every so many states are kept.
    example: |
      import jax
      import jax.numpy as jnp

      field = jnp.zeros((100, 100))

      def simulate(body):
          final, history = jax.lax.scan(body, field, length=500)
          return final, history.nbytes

      # before
      final, stored = simulate(lambda u, _: (u + 1, u))
      assert (final == 500).all() and stored < 1e6, f"the history takes {stored:,} bytes"

      # after
      final, stored = simulate(lambda u, _: (u + 1, u.mean()))
      assert (final == 500).all() and stored < 1e6, f"the history takes {stored:,} bytes"
  - cause: >-
      A Python loop is unrolled into a program so large that compiling it uses up the RAM.
    sign: >-
      The program has a vast number of lines, or the process dies before the sizes are printed.
    fix: >-
      Turn the loop into `jax.lax.fori_loop`, or jit one pass and keep the loop outside. Either way the compiler
      sees the body only once.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.zeros(3)

      def lines(f):
          return jax.jit(f).lower(x).as_text().count("\n")

      # before
      def run(x):
          for _ in range(300):
              x = x + 1
          return x

      size = lines(run)
      assert run(x)[0] == 300 and size < 100, f"the program has {size} lines"

      # after
      def run(x):
          return jax.lax.fori_loop(0, 300, lambda _, x: x + 1, x)

      size = lines(run)
      assert run(x)[0] == 300 and size < 100, f"the program has {size} lines"
  - cause: >-
      Native code uses an instruction that the processor, a virtual machine or an emulator does not support.
    sign: >-
      Even an import or a tiny operation dies, and a terminal shows `Illegal instruction`.
    fix: >-
      Run on a machine or container whose architecture matches the hardware, without emulation, and install a
      current jaxlib there with `pip install -U jax`. The x86 wheels need AVX; without it, jaxlib must be built from
      source.
    needs: a processor or emulator that lacks those instructions
references:
  - https://github.com/jax-ml/jax/issues/2906
  - https://github.com/jax-ml/jax/issues/6671
  - https://github.com/conda-forge/jax-feedstock/issues/144
tags: [memory, cpu, debugging]
backgroundTag: growing-memory
