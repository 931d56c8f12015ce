id: "f67012ac7cf5"
repo: jax-ml/jax
slug: jax2tf-tensorflow-too-old-for-module
writtenBy: model
errorMessage: "XlaCallModule from your TensorFlow installation supports up to serialization version {supported} but the serialized module needs version {needed}. You should upgrade TensorFlow, e.g., to tf_nightly."
errorClass: NotImplementedError
needs: TensorFlow
documentation: >-
  `jax2tf.convert` packs the JAX program into a single TensorFlow operation, `XlaCallModule`. The
  installed TensorFlow implements an earlier version of that operation than this JAX writes. The two
  numbers are calling convention versions, not package versions.
triggerScenarios: >-
  JAX was upgraded while TensorFlow stayed pinned; TensorFlow 2.14, for example, stops at version 8.
solutions:
  - >-
    Upgrade TensorFlow to a release about as recent as your JAX, both where you convert and where
    the model is served.
  - >-
    Set `jax_export_calling_convention_version` with `jax.config.update` to the first number in the
    message. That works only if it is not below
    `jax.export.minimum_supported_calling_convention_version`.
  - >-
    If TensorFlow must stay, convert in an environment with a JAX release of the same age.
references:
  - https://github.com/openvinotoolkit/openvino/pull/26100
tags: [export, installation]
backgroundTag: version-mismatch
