#include "app/PokerWiring.h"

#include "views/common/Page.h"

namespace parlor {

Page* PokerWiring::createPage(const QString& /*key*/) {
    struct EmptyPage : Page {
        QString helpText() const override { return {}; }
    };
    return new EmptyPage;
}

} // namespace parlor
