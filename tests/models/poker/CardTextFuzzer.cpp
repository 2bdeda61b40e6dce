#include "models/poker/CardText.h"
#include "models/poker/HandValue.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    const QString text = QString::fromUtf8(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    if (const Result<CardList> cards = CardText::read(text);
        cards && *CardText::read(CardText::write(*cards)) != *cards)
        std::abort();
    if (const Result<LineOfHands> hands = CardText::readHands(text)) {
        for (const CardSet hand : *hands) {
            if (HandValue::of(hand) == HandValue())
                std::abort();
        }
    }
    return 0;
}
