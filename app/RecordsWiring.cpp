#include "app/RecordsWiring.h"

#include "views/common/Page.h"

namespace parlor {

Page* RecordsWiring::createPage(const QString& /*key*/) {
    struct EmptyPage : Page {
        QString helpText() const override { return {}; }
    };
    return new EmptyPage;
}

} // namespace parlor
