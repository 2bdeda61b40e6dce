#include "app/Connect4Wiring.h"

#include "views/common/Page.h"

namespace parlor {

Page* Connect4Wiring::createPage(const QString& /*key*/) {
    struct EmptyPage : Page {
        QString helpText() const override { return {}; }
    };
    return new EmptyPage;
}

void Connect4Wiring::review(const GameRecord& /*record*/) {}

} // namespace parlor
