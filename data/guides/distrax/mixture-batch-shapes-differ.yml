id: "a7ca59023e84"
repo: google-deepmind/distrax
slug: mixture-batch-shapes-differ
writtenBy: model
errorMessage: "`mixture_distribution.batch_shape` ({batch_shape}) is not compatible with `components_distribution.batch_shape`\
  \ ({batch_shape}`)"
errorClass: ValueError
documentation: >-
  In `MixtureSameFamily` the last batch axis of the components runs over the mixture. The axes before
  it must equal the batch shape of the weights, with no broadcasting.
solutions:
  - cause: >-
      The components have an axis of features that counts as a batch axis, or the weights lack the batch.
    fix: >-
      Arrange the parameters as `(*batch, components, features)` in a multivariate distribution, with
      logits of shape `(*batch, components)`. `distrax.Independent(distrax.Normal(...), 1)` makes the
      features an event; shared logits need `jnp.broadcast_to`.
    example: |
      import distrax
      import jax.numpy as jnp

      weights = distrax.Categorical(probs=jnp.array([0.25, 0.75]))
      normals = distrax.Normal(jnp.array([[0.0, 0.0, 0.0], [4.0, 8.0, 12.0]]), 1.0)

      # before
      mixture = distrax.MixtureSameFamily(weights, normals)

      # after
      mixture = distrax.MixtureSameFamily(weights, distrax.Independent(normals, 1))
      assert jnp.allclose(mixture.mean(), jnp.array([3.0, 6.0, 9.0]))
tags: [distributions]
backgroundTag: shape-mismatch
