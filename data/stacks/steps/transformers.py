import numpy as np
from transformers import FlaxGPT2LMHeadModel, GPT2Config

config = GPT2Config(vocab_size=8, n_positions=4, n_embd=4, n_layer=1, n_head=1, eos_token_id=0)
model = FlaxGPT2LMHeadModel(config)
made = model.generate(np.ones((1, 1), "int32"), max_length=3, pad_token_id=0)
assert made.sequences.shape == (1, 3) and made.sequences[0, 0] == 1
