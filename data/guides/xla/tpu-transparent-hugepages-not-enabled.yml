id: "0b2ad9028577"
repo: jax-ml/jax
slug: tpu-transparent-hugepages-not-enabled
writtenBy: model
errorMessage: "Transparent hugepages are not enabled. TPU runtime startup and shutdown time should be significantly improved on TPU v5e and newer. If not already set, you may need to enable transparent hugepages in your VM image (sudo sh -c \"echo always > /sys/kernel/mm/transparent_hugepage/enabled\")"
errorClass: UserWarning
severity: warning
needs: a TPU
routine: true
documentation: >-
  JAX checks a Linux memory setting when it is imported on a TPU machine. With the setting off, the
  TPU runtime takes longer to start and stop. Results are the same.
solutions:
  - >-
    Run the command from the message on every host, and again after a reboot. Where you have no root
    access, as in a hosted notebook, you can ignore the warning.
references:
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/jax/_src/cloud_tpu_init.py
tags: [tpu, config]
backgroundTag: invalid-configuration
