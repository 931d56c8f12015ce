id: classifier-is-stuck-near-chance
repo: jax-ml/jax
slug: classifier-is-stuck-near-chance
writtenBy: model
title: A classifier is stuck near chance, or its cross-entropy stops falling
symptoms:
  - accuracy stays at 10% on MNIST or CIFAR-10
  - cross-entropy is stuck at 2.3 or plateaus at 1.46
  - predictions are no better than random guessing
  - one class is never predicted
  - loss falls but accuracy does not improve
  - softmax_cross_entropy does not train the model
  - softmax is applied twice and the loss levels off
  - all classes get the same probability
  - binary classifier stays at 50% or a loss of 0.69
  - labels start at 1 and the last class is not learned
  - image classification accuracy is flat
documentation: >-
  Optax's cross-entropy functions expect raw logits and one particular form of labels, but other arrays often
  broadcast without an error. The loss is then a plausible number that rewards the wrong thing.
diagnostic:
  text: >-
    Run this on the model's output and on the labels as they come from your dataset. Logits should not sum to 1,
    integer labels should have one axis fewer than the logits, and their range should lie between 0 and the
    number of classes minus 1.
  setup: |
    import jax
    import jax.numpy as jnp

    logits = jax.nn.softmax(jnp.arange(12.0).reshape(4, 3))
    labels = jnp.array([[1], [2], [3], [1]])
  code: |
    print("logits", logits.shape, "labels", labels.shape, labels.dtype)
    print("outputs are probabilities:", bool((logits >= 0).all() & jnp.allclose(logits.sum(-1), 1.0)))
    print("labels from", labels.min(), "to", labels.max(), "for", logits.shape[-1], "classes")
solutions:
  - cause: >-
      The model ends in `softmax`, and the loss applies softmax again.
    sign: >-
      The outputs are probabilities, and with 10 classes the loss cannot fall below 1.46, even if the accuracy
      rises.
    fix: >-
      Remove the last `softmax` and give the loss raw logits. Apply `jax.nn.softmax` only where you report
      probabilities. The same holds for `sigmoid` before `optax.sigmoid_binary_cross_entropy`.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      x, labels = jnp.eye(10), jnp.arange(10)

      def train(model):
          def loss(w):
              return optax.softmax_cross_entropy_with_integer_labels(model(w), labels).mean()

          step, w = jax.jit(lambda w: w - 10.0 * jax.grad(loss)(w)), jnp.zeros((10, 10))
          for _ in range(200):
              w = step(w)
          return loss(w)

      # before
      final = train(lambda w: jax.nn.softmax(x @ w))
      assert final < 0.05, f"the loss stops at {final:.2f}"

      # after
      final = train(lambda w: x @ w)
      assert final < 0.05, f"the loss stops at {final:.2f}"
  - cause: >-
      A column of class numbers goes to `optax.softmax_cross_entropy`, which expects one-hot rows and broadcasts
      each number over all classes.
    sign: >-
      The labels have the shape `(N, 1)`, and the predictions tend to equal probabilities.
    fix: >-
      Use `optax.softmax_cross_entropy_with_integer_labels` with labels of shape `(N,)`. Or keep the function
      and encode the flattened labels with `jax.nn.one_hot`.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      x, labels = jnp.eye(4), jnp.arange(4)[:, None]

      def accuracy_after_training(loss):
          step, w = jax.jit(lambda w: w - jax.grad(lambda w: loss(x @ w).mean())(w)), jnp.zeros((4, 4))
          for _ in range(50):
              w = step(w)
          return jnp.mean((x @ w).argmax(-1) == labels[:, 0])

      # before
      accuracy = accuracy_after_training(lambda z: optax.softmax_cross_entropy(z, labels))
      assert accuracy == 1.0, f"the accuracy is {accuracy:.0%} with 4 classes"

      # after
      accuracy = accuracy_after_training(lambda z: optax.softmax_cross_entropy_with_integer_labels(z, labels[:, 0]))
      assert accuracy == 1.0, f"the accuracy is {accuracy:.0%} with 4 classes"
  - cause: >-
      The model has learned, but the accuracy compares `(N,)` predictions with `(N, 1)` labels, and so averages
      over all pairs.
    sign: >-
      The loss falls, and the accuracy stays at chance even on the training set.
    fix: >-
      Flatten the labels with `squeeze(-1)` before the comparison. Nothing needs to be trained again.
    example: |
      import jax.numpy as jnp

      logits = 5.0 * jnp.eye(10)
      labels = jnp.arange(10)[:, None]

      # before
      accuracy = jnp.mean(logits.argmax(-1) == labels)
      assert accuracy == 1.0, f"perfect predictions score {accuracy:.0%}"

      # after
      accuracy = jnp.mean(logits.argmax(-1) == labels.squeeze(-1))
      assert accuracy == 1.0, f"perfect predictions score {accuracy:.0%}"
  - cause: >-
      Some labels are out of range, often because they start at 1, and `jax.nn.one_hot` encodes those as rows of
      zeros that add nothing to the loss.
    sign: >-
      The largest label is at least the number of classes, or the smallest is negative.
    fix: >-
      Map the labels to the range from 0 to `num_classes - 1`, for example with `labels - 1`, and map
      predictions back in the same way. Clipping them would merge two classes.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      x, labels = jnp.eye(3), jnp.array([1, 2, 3])

      def predict_after_training(labels):
          def loss(w):
              return optax.softmax_cross_entropy(x @ w, jax.nn.one_hot(labels, 3)).mean()

          step, w = jax.jit(lambda w: w - jax.grad(loss)(w)), jnp.zeros((3, 3))
          for _ in range(50):
              w = step(w)
          return (x @ w).argmax(-1)

      # before
      predicted = predict_after_training(labels)
      assert (predicted == labels).all(), f"the labels {labels} are predicted as {predicted}"

      # after
      predicted = predict_after_training(labels - 1) + 1
      assert (predicted == labels).all(), f"the labels {labels} are predicted as {predicted}"
references:
  - https://github.com/google-deepmind/optax/issues/18
tags: [training, losses, broadcasting]
backgroundTag: does-not-learn
