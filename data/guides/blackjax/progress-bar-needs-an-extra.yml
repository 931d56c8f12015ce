id: "bbc9576d2614"
repo: blackjax-devs/blackjax
slug: progress-bar-needs-an-extra
writtenBy: model
errorMessage: "blackjax.progress_bar requires the 'progress' optional extra. Install it with:  pip install\
  \ 'blackjax[progress]'"
errorClass: ImportError
documentation: >-
  The progress bar watches `jax.lax.scan` through the `jaxtap` module, which a plain installation of BlackJAX
  leaves out.
solutions:
  - cause: The optional dependency is missing.
    fix: >-
      Remove the `with blackjax.progress_bar():` line, or run `pip install 'blackjax[progress]'` to keep
      the bar. Sampling itself needs no extra.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp
      from blackjax.util import run_inference_algorithm

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)
      mala = blackjax.mala(logdensity, 0.5)

      # before
      with blackjax.progress_bar():
          run_inference_algorithm(key, mala, 2000, initial_position=jnp.zeros(2))

      # after
      _, (states, _) = run_inference_algorithm(key, mala, 2000, initial_position=jnp.zeros(2))
      assert jnp.allclose(states.position[200:].mean(0), 3.0, atol=0.3)
references:
  - https://github.com/pymc-devs/pymc/pull/8373
tags: [inference-tools]
