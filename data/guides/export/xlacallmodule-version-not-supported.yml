id: "630aa5572a65"
repo: jax-ml/jax
slug: xlacallmodule-version-not-supported
writtenBy: model
errorMessage: "XlaCallModuleOp with version {version} is not supported by this build. Must be <= {maximum}"
errorClass: InvalidArgumentError
needs: TensorFlow
documentation: >-
  This SavedModel was converted from JAX, and its computation uses a newer calling convention than
  the TensorFlow that is running it understands. TensorFlow raises the error on the first inference,
  so loading the model appears to succeed.
triggerScenarios: >-
  A recently published model is run with an older TensorFlow or TensorFlow Serving image.
solutions:
  - >-
    Upgrade the TensorFlow that runs the model to a release at least as recent as the model.
    Downgrading makes things worse, and the installed JAX plays no part.
  - >-
    If you make the model, convert it again with `jax_export_calling_convention_version` set to the
    maximum in the message. A much older TensorFlow may still be unable to read the operations
    inside.
references:
  - https://github.com/google-research/perch-hoplite/issues/35
tags: [export, installation]
backgroundTag: version-mismatch
