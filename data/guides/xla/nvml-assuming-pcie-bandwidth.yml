id: nvml-assuming-pcie-bandwidth
repo: jax-ml/jax
slug: nvml-assuming-pcie-bandwidth
writtenBy: model
errorMessage: "Nvml call failed with {status}. Assuming PCIe gen 3 x16 bandwidth."
severity: warning
needs: a virtual NVIDIA GPU
routine: true
documentation: >-
  XLA asked the driver how fast the card's PCIe link is, and got no answer. It enters 16 GiB/s in
  its description of the device and continues. The link itself is not slowed.
solutions:
  - >-
    Treat it as a notice, although it is logged as an error. It has been seen on virtual slices of a
    GPU that computed normally.
tags: [gpu, xla]
backgroundTag: gpu-library-failure
