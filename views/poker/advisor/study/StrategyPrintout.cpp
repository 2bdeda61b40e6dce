#include "views/poker/advisor/study/StrategyPrintout.h"

#include "models/poker/PokerNames.h"
#include "models/poker/draw/strategy/HoldWords.h"
#include "views/common/style/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QPainter>
#include <QTextDocument>

namespace parlor {

namespace {

QString rowsOf(const StrategyCard& card, const VideoPoker& game) {
    QString rows;
    int wilds = -1;
    int number = 0;
    for (const StrategyCard::Line& line : card.lines) {
        if (std::exchange(wilds, line.wilds()) != line.wilds() && game.wild != VideoPoker::Wild::None) {
            rows += QStringLiteral("<tr><td colspan=4 bgcolor='%1'><b>%2</b></td></tr>")
                        .arg(Theme::light().selection.name(), HoldWords::sectionOf(wilds, game).toHtmlEscaped());
            number = 0;
        }
        ++number;
        rows += QStringLiteral("<tr bgcolor='%1'><td align=right>%2&nbsp;</td><td><nobr>%3</nobr></td><td>%4</td>"
                               "<td><nobr>%5</nobr></td></tr>")
                    .arg((number % 2 == 0 ? Theme::light().window : Theme::light().card).name(),
                         QString::number(number), HoldWords::titleOf(line.kinds.front(), game).toHtmlEscaped(),
                         HoldWords::detailOf(line).toHtmlEscaped(), PokerNames::symbolsOf(line.example.cards()));
    }
    return rows;
}

QString paysOf(const PayTable& payTable) {
    QStringList pays;
    for (const int place : payTable.payingPlaces())
        pays.append(payTable.game().finalHands[place].name() + u'\u00A0' + QLocale().toString(payTable.pay(place)));
    return pays.join(QStringLiteral(" · "));
}

} // namespace

Printout strategyPrintout(const StrategyCard& card, const PayTable& payTable, const QString& summary) {
    const QString html =
        QStringLiteral("<h2>%1</h2><p>%2</p><p>%3 %4</p><table width='100%' cellspacing=0 cellpadding=2>%5</table>")
            .arg(payTable.title(), paysOf(payTable).toHtmlEscaped(),
                 HoldWords::cardRules(payTable.game()).toHtmlEscaped(), summary.toHtmlEscaped(),
                 rowsOf(card, payTable.game()));
    return {payTable.title(), [html](QSizeF room) -> Result<Pages> {
                const auto document = std::make_shared<QTextDocument>();
                document->setUseDesignMetrics(true);
                document->setHtml(html);
                document->setPageSize(room);
                QFont font = QApplication::font();
                for (int points = 12; points >= 8; --points) {
                    font.setPointSize(points);
                    document->setDefaultFont(font);
                    if (document->pageCount() == 1)
                        break;
                }
                return Pages{document->pageCount(), [document, room](QPainter& painter, int page) {
                                 QAbstractTextDocumentLayout::PaintContext context;
                                 context.palette = Theme::light().palette();
                                 context.clip = QRectF({0, page * room.height()}, room);
                                 painter.translate(-context.clip.topLeft());
                                 painter.setClipRect(context.clip, Qt::IntersectClip);
                                 document->documentLayout()->draw(&painter, context);
                             }};
            }};
}

} // namespace parlor
