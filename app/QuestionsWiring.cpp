#include "app/QuestionsWiring.h"

#include "views/common/Page.h"

namespace parlor {

Page* QuestionsWiring::createPage(const QString& /*key*/) {
    struct EmptyPage : Page {
        QString helpText() const override { return {}; }
    };
    return new EmptyPage;
}

void QuestionsWiring::openFile(const QString& /*path*/) {}

} // namespace parlor
