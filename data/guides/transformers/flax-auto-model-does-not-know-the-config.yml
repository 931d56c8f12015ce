id: flax-auto-model-does-not-know-the-config
repo: huggingface/transformers
slug: flax-auto-model-does-not-know-the-config
writtenBy: model
errorMessage: "Unrecognized configuration class {config} for this kind of AutoModel: Flax{auto}. Model type should be one of {types}."
errorClass: ValueError
needsEvidence: true
documentation: >-
  Each `FlaxAutoModel` class has a table of the architectures that it can build, which the message lists. The
  checkpoint's architecture is not in this one.
solutions:
  - cause: The architecture has no Flax implementation in Transformers, as with Qwen2.
    fix: >-
      Choose a checkpoint of a listed architecture, or a JAX implementation from outside Transformers. Neither
      `from_pt=True` nor an upgrade helps: the first converts only weights, and version 5 has no Flax models.
    sign: "`dir(transformers)` has no `Flax` class for the architecture."
    when: {text: 'FlaxAuto*', value: config, holds: ['Qwen*', 'Phi*', 'Mixtral*', 'Falcon*', 'Deberta*', Gemma2Config,
      'Gemma3*', GPTNeoXConfig]}
  - cause: The architecture exists in Flax, but not for this task.
    fix: >-
      Use the auto class for what the model does: `FlaxAutoModelForSeq2SeqLM` for T5, and
      `FlaxAutoModelForSpeechSeq2Seq` for Whisper. `FlaxAutoModel` gives the body without a head.
    sign: The configuration is of a ported model, such as `T5Config` or `WhisperConfig`.
    when: {text: 'FlaxAuto*', value: config, holds: [T5Config, MT5Config, WhisperConfig]}
    example: |
      from transformers import FlaxAutoModelForCausalLM, FlaxAutoModelForSpeechSeq2Seq, WhisperConfig

      config = WhisperConfig(d_model=4, encoder_attention_heads=1, decoder_attention_heads=1,
                             encoder_layers=1, decoder_layers=1)

      # before
      FlaxAutoModelForCausalLM.from_config(config, _do_init=False)

      # after
      model = FlaxAutoModelForSpeechSeq2Seq.from_config(config, _do_init=False)
      assert type(model).__name__ == "FlaxWhisperForConditionalGeneration"
  - cause: The architecture is missing from this class's table, for either reason.
    fix: >-
      Search `dir(transformers)` for names that start with `Flax` and the architecture's name, and load with
      one of those directly. If there is none, Transformers cannot run this checkpoint on JAX.
    sign: The auto class in the message starts with `Flax`.
    when: {text: 'FlaxAuto*', unless: {value: config, holds: ['Qwen*', 'Phi*', 'Mixtral*', 'Falcon*', 'Deberta*',
      Gemma2Config, 'Gemma3*', GPTNeoXConfig, T5Config, MT5Config, WhisperConfig]}}
backgroundTag: unsupported-feature
