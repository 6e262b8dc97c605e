"""Language: n-grams, named entities, and the sentences that they are drawn from."""

# mypy: implicit-reexport
# ruff: noqa: F401

from nekan.generator.topics.text.entities import (
    MOST_SENTENCES,
    OUTSIDE,
    Entity,
    Tagged,
    draw_tagged,
    entities_in,
)
from nekan.generator.topics.text.ngrams import (
    LONGEST_REFERENCE,
    MATCHED,
    MAX_TOKENS,
    UNCLIPPED,
    WORDS_AS_GRAMS,
    Paraphraser,
    Sentence,
    TokenRow,
    WordList,
    allowance,
    clipped,
    grams,
    matched_row,
    plain_row,
    token_note,
    unclipped,
)
from nekan.generator.topics.text.sentences import (
    ChatbotReply,
    Fact,
    Passage,
    material,
    passages,
    replies,
)
