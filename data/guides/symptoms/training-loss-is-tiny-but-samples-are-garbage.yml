id: training-loss-is-tiny-but-samples-are-garbage
repo: jax-ml/jax
slug: training-loss-is-tiny-but-samples-are-garbage
writtenBy: model
title: The training loss is tiny, but the generated samples are garbage
symptoms:
  - language model loss drops to almost zero within a few steps
  - transformer generates gibberish despite a low perplexity
  - GPT repeats the same token forever
  - validation loss is great but autoregressive decoding fails
  - the model outputs only padding tokens
  - teacher forcing works and sampling does not
  - decoder can see later tokens and cheats
  - next-token accuracy is 100% suspiciously early
  - attention leaks information from the future
  - LLM just copies its input
  - text generation is nonsense with a padded prompt
documentation: >-
  A next-token loss is only meaningful if the model cannot see the token that it must predict. Attention in JAX
  and Flax is not causal by default, and the loss functions neither shift the targets nor skip padding.
diagnostic:
  text: >-
    Run this on one sequence, with dropout off and `model` mapping tokens to logits. Changing the last token
    must leave all earlier logits as they are. Targets should seldom equal the inputs, and any padding among
    them must be masked in the loss.
  setup: |
    import jax
    import jax.numpy as jnp

    table = jax.random.normal(jax.random.key(0), (8, 8))
    pad, inputs, targets = 0, jnp.array([3, 1, 4, 2]), jnp.array([1, 4, 2, 5])

    def model(tokens):
        h = table[tokens][:, None]
        return jax.nn.dot_product_attention(h, h, h)[:, 0]
  code: |
    changed = inputs.at[-1].set(jnp.where(inputs[-1] == 1, 2, 1))
    print("sees the future:", not jnp.allclose(model(inputs)[:-1], model(changed)[:-1], atol=1e-5))
    print(f"targets equal to the inputs: {jnp.mean(inputs == targets):.0%}")
    print(f"targets that are padding: {jnp.mean(targets == pad):.0%}")
solutions:
  - cause: >-
      Attention has no causal mask, so each position can read the next token from the input.
    sign: >-
      The model sees the future.
    fix: >-
      Pass `is_causal=True` to `jax.nn.dot_product_attention`, or `mask=make_causal_mask(tokens)` to a Flax
      attention layer. A mask of zeros and ones belongs in `mask`, as booleans: given as `bias` it hides
      nothing. Train again, and expect a higher loss.
    example: |
      import jax
      import jax.numpy as jnp

      h = jax.random.normal(jax.random.key(0), (4, 1, 8))

      def leak(**options):
          def attend(h):
              return jax.nn.dot_product_attention(h, h, h, **options)

          return jnp.abs(attend(h)[:3] - attend(h[:3])).max()

      # before
      difference = leak()
      assert difference < 1e-5, f"a later token changes the earlier outputs by {difference:.2f}"

      # after
      difference = leak(is_causal=True)
      assert difference < 1e-5, f"a later token changes the earlier outputs by {difference:.2f}"
  - cause: >-
      The targets are the inputs without a shift, so the model learns to copy the current token.
    sign: >-
      All targets equal the inputs, and sampling repeats the prompt's last token.
    fix: >-
      Train on `tokens[..., :-1]` as the inputs and `tokens[..., 1:]` as the targets. Shift exactly once, so
      check whether the loader or the loss does it already.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      tokens = jnp.tile(jnp.arange(4), 3)

      def train_and_sample(inputs, targets):
          def loss(table):
              return optax.softmax_cross_entropy_with_integer_labels(table[inputs], targets).mean()

          step, table = jax.jit(lambda t: t - 5.0 * jax.grad(loss)(t)), jnp.zeros((4, 4))
          for _ in range(50):
              table = step(table)
          sample = [0]
          for _ in range(3):
              sample.append(int(table[sample[-1]].argmax()))
          return sample

      # before
      sample = train_and_sample(tokens, tokens)
      assert sample == [0, 1, 2, 3], f"the model generates {sample}"

      # after
      sample = train_and_sample(tokens[:-1], tokens[1:])
      assert sample == [0, 1, 2, 3], f"the model generates {sample}"
  - cause: >-
      The loss is averaged over padding too, which is easy to predict and hides the error on real tokens.
    sign: >-
      A large share of the targets is padding.
    fix: >-
      Average over the real tokens only, with `losses.mean(where=targets != pad)`. If the end-of-text token also
      serves as padding, build the mask from the lengths, so that the model still learns to stop.
    example: |
      import jax.numpy as jnp
      import optax

      pad = 0
      targets = jnp.array([3, 1] + [pad] * 98)
      logits = jnp.zeros((100, 4)).at[2:, pad].set(20.0)  # knows the padding and nothing else
      losses = optax.softmax_cross_entropy_with_integer_labels(logits, targets)

      # before
      loss = losses.mean()
      assert jnp.isclose(loss, jnp.log(4.0)), f"guessing among 4 tokens scores {loss:.2f}, not 1.39"

      # after
      loss = losses.mean(where=targets != pad)
      assert jnp.isclose(loss, jnp.log(4.0)), f"guessing among 4 tokens scores {loss:.2f}, not 1.39"
  - cause: >-
      The sampler pads the prompt to a fixed length for `jax.jit`, and then reads the logits of the last
      position, which is padding.
    sign: >-
      The model is causal and its targets are right, but only unpadded prompts continue sensibly.
    fix: >-
      Read `logits[length - 1]`, where `length` is the number of real tokens so far. It can be a traced integer,
      so this causes no recompilation.
    example: |
      import jax
      import jax.numpy as jnp

      def model(tokens):
          return jax.nn.one_hot(tokens + 1, 10)  # has learned to count

      buffer, length = jnp.array([4, 5, 6, 0, 0, 0]), 3

      # before
      token = model(buffer)[-1].argmax()
      assert token == 7, f"4, 5, 6 is continued with {token}"

      # after
      token = model(buffer)[length - 1].argmax()
      assert token == 7, f"4, 5, 6 is continued with {token}"
tags: [training, layers, losses]
backgroundTag: does-not-learn
