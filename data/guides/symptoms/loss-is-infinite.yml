id: loss-is-infinite
repo: jax-ml/jax
slug: loss-is-infinite
writtenBy: model
title: The loss is infinite
symptoms:
  - training prints loss inf
  - log likelihood is -inf
  - cross entropy returns infinity
  - log_prob or logpdf gives minus infinity
  - negative log likelihood overflows
  - validation loss is inf but accuracy looks normal
  - log of softmax is -inf
  - product of probabilities underflows to zero
  - log determinant is infinite
  - label smoothing with masked logits gives inf
  - summed fp16 loss is inf
output: ["*loss inf"]
documentation: >-
  A loss is infinite when it takes the log of 0 or exceeds the largest number of its dtype, and JAX reports neither.
  The 0 can be a probability too small for float32, or an outcome that the model really rules out.
diagnostic:
  text: >-
    Run this on the losses of single examples, before the sum or the mean. If none is infinite, the reduction is at
    fault. Otherwise look at the targets and the predictions of the rows that it lists.
  setup: |
    import jax
    import jax.numpy as jnp

    logits, labels = jnp.array([[0.0, 1.0], [200.0, 0.0], [1.0, 0.0]]), jnp.array([1, 1, 0])
    losses = -jnp.log(jax.nn.softmax(logits))[jnp.arange(3), labels]
  code: |
    infinite = jnp.isinf(losses)
    print("infinite:", infinite.sum(), "of", losses.size, "at", jnp.argwhere(infinite)[:5].tolist())
    print("dtype", losses.dtype, "holds up to", f"{float(jnp.finfo(losses.dtype).max):.3g}")
solutions:
  - cause: >-
      The probability of the right class underflows to 0 before its log is taken.
    sign: >-
      The infinite rows are confident wrong predictions, and the code has `jnp.log(jax.nn.softmax(...))`.
    fix: >-
      Replace the two calls with `jax.nn.log_softmax`, or with `jax.nn.log_sigmoid` for two classes. Those rows then
      have a large finite loss and a usable gradient. If the logits are this large at the start, scale the inputs
      too.
    example: |
      import jax
      import jax.numpy as jnp

      logits, label = jnp.array([200.0, 0.0]), 1

      # before
      loss = -jnp.log(jax.nn.softmax(logits))[label]
      assert jnp.isclose(loss, 200.0), f"the loss is {loss}"

      # after
      loss = -jax.nn.log_softmax(logits)[label]
      assert jnp.isclose(loss, 200.0), f"the loss is {loss}"
  - cause: >-
      Many densities are multiplied, or a determinant is computed, and the product leaves float32 before the log.
    sign: >-
      Each factor is finite, and the loss becomes infinite as the data or the dimension grows.
    fix: >-
      Add up log densities, with `logpdf(x).sum()` in place of `log(pdf(x).prod())`. Use `jnp.linalg.slogdet` for a
      log determinant and `jax.nn.logsumexp` for a mixture.
    example: |
      import jax.numpy as jnp
      from jax.scipy import stats

      x = jnp.zeros(200)

      # before
      loss = -jnp.log(stats.norm.pdf(x).prod())
      assert jnp.isclose(loss, 100 * jnp.log(2 * jnp.pi)), f"the loss is {loss}"

      # after
      loss = -stats.norm.logpdf(x).sum()
      assert jnp.isclose(loss, 100 * jnp.log(2 * jnp.pi)), f"the loss is {loss}"
  - cause: >-
      Some classes are masked with a logit of `-inf`, and label smoothing or a wrong label puts weight on them.
    sign: >-
      The infinite rows have a target above 0 where the logit is `-inf`.
    fix: >-
      Spread the smoothing over the allowed classes only, by passing `where=allowed` to `optax.smooth_labels`, and
      use `optax.losses.safe_softmax_cross_entropy`. That loss counts 0 times `-inf` as 0, where the plain one gives
      NaN. If the true label itself is masked, correct the mask.
    example: |
      import jax.numpy as jnp
      import optax

      allowed = jnp.array([True, True, False])
      logits = jnp.where(allowed, jnp.zeros(3), -jnp.inf)
      one_hot = jnp.array([1.0, 0.0, 0.0])

      # before
      loss = optax.softmax_cross_entropy(logits, optax.smooth_labels(one_hot, 0.1))
      assert jnp.isclose(loss, jnp.log(2)), f"the loss is {loss}"

      # after
      targets = jnp.where(allowed, optax.smooth_labels(one_hot, 0.1, where=allowed), 0.0)
      loss = optax.losses.safe_softmax_cross_entropy(logits, targets)
      assert jnp.isclose(loss, jnp.log(2)), f"the loss is {loss}"
  - cause: >-
      An observation lies where the distribution has no density, such as an exact 0 under a gamma or an exact 1
      under a beta.
    sign: >-
      The same rows are infinite for any nearby parameters, and their data is at or past the edge of the support.
    fix: >-
      Choose a likelihood that can produce those values, such as a hurdle model that gives exact zeros their own
      probability. That adds a parameter. Clipping the data also makes the loss finite, but the fit then depends on
      the bound that you pick.
    example: |
      import jax.numpy as jnp
      from jax.scipy import stats

      rain = jnp.array([0.0, 1.0])
      p_dry = 0.5

      # before
      loss = -stats.gamma.logpdf(rain, 2.0).sum()
      assert jnp.isclose(loss, 1 + 2 * jnp.log(2)), f"the loss is {loss}"

      # after
      wet = jnp.log1p(-p_dry) + stats.gamma.logpdf(jnp.where(rain > 0, rain, 1.0), 2.0)
      loss = -jnp.where(rain > 0, wet, jnp.log(p_dry)).sum()
      assert jnp.isclose(loss, 1 + 2 * jnp.log(2)), f"the loss is {loss}"
  - cause: >-
      The losses are summed in float16, and the total passes 65504.
    sign: >-
      No single loss is infinite, and the dtype is `float16`.
    fix: >-
      Pass `dtype=jnp.float32` to the sum, or cast the model's output to float32 before the loss. The rest of the
      model can stay in half precision.
    example: |
      import jax.numpy as jnp

      losses = jnp.full((16, 1024), 8.0, jnp.float16)

      # before
      loss = losses.sum() / losses.size
      assert loss == 8.0, f"the loss is {loss}"

      # after
      loss = losses.sum(dtype=jnp.float32) / losses.size
      assert loss == 8.0, f"the loss is {loss}"
tags: [losses, numerics]
backgroundTag: nan-or-inf
