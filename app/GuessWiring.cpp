#include "app/GuessWiring.h"

#include "views/common/Page.h"

namespace parlor {

Page* GuessWiring::createPage(const QString& /*key*/) {
    struct EmptyPage : Page {
        QString helpText() const override { return {}; }
    };
    return new EmptyPage;
}

} // namespace parlor
