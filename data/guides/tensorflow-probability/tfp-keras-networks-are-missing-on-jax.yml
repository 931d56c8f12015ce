id: tfp-keras-networks-are-missing-on-jax
repo: tensorflow/probability
slug: tfp-keras-networks-are-missing-on-jax
writtenBy: model
errorMessage: "module 'tensorflow_probability.python.internal.backend.jax.v1' has no attribute 'make_template'"
wordings:
  - "module 'tensorflow_probability.python.internal.backend.jax.numpy_keras' has no attribute '{name}'"
  - "module 'tensorflow_probability.substrates.jax' has no attribute 'layers'"
errorClass: AttributeError
documentation: >-
  The JAX substrate has no neural network layers. `tfp.layers` is absent, and the helpers that build a network
  for a flow, `real_nvp_default_template` and `AutoregressiveNetwork`, can be imported but fail when called.
solutions:
  - cause: Code from a TensorFlow tutorial asks the library to make a network with weights of its own.
    fix: >-
      Write the network in JAX or Flax, and hand the bijector a function that applies it. For `RealNVP`,
      `shift_and_log_scale_fn` takes the masked inputs and the number of outputs, and returns the shift and
      the log scale. Build the bijector inside the loss, so that gradients reach the weights. In place of a
      distribution layer, call the distribution's class on the network's output.
    example: |
      import jax.numpy as jnp
      from tensorflow_probability.substrates.jax import bijectors as tfb

      # before
      network = tfb.real_nvp_default_template(hidden_layers=[8])

      # after
      def coupling(weights):
          def network(x, output_units):
              shift, log_scale = jnp.split(x @ weights, 2, axis=-1)
              return shift, log_scale

          return tfb.RealNVP(num_masked=1, shift_and_log_scale_fn=network)

      flow = coupling(jnp.array([[3.0, 0.0]]))
      assert flow.forward(jnp.array([[1.0, 2.0]])).tolist() == [[1.0, 5.0]]
references:
  - https://github.com/tensorflow/probability/issues/1709
backgroundTag: unsupported-feature
