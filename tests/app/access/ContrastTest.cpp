#include "tests/app/access/BusyStates.h"
#include "tests/app/access/DrawnText.h"
#include "views/common/style/Theme.h"

#include <cmath>

namespace parlor {

class ContrastTest : public QObject {
    Q_OBJECT

    static constexpr double leastContrast = 4.5;

    /// As WCAG 2 defines it.
    static double contrast(const QColor& one, const QColor& other) {
        const auto luminance = [](const QColor& color) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
        };
        const auto [darker, lighter] = std::minmax({luminance(one), luminance(other)});
        return (lighter + 0.05) / (darker + 0.05);
    }

    static QColor under(const QColor& veil, const QColor& color) { return blend(color, veil, veil.alphaF()); }

    /// The commonest colour in and around the letters, other than their own.
    static QColor groundOf(const DrawnText& drawn, const QImage& picture) {
        const QRect box = (drawn.box.adjusted(0, -1, 0, 1) & drawn.visible).toRect() & picture.rect();
        QHash<QRgb, int> counts;
        for (int y = box.top(); y <= box.bottom(); ++y) {
            for (int x = box.left(); x <= box.right(); ++x)
                counts[picture.pixel(x, y)] += picture.pixel(x, y) == drawn.color.rgb() ? 0 : 1;
        }
        return counts.isEmpty() ? QColor() : QColor(std::max_element(counts.begin(), counts.end()).key());
    }

    static void addThemes() {
        QTest::addColumn<QString>("name");
        QTest::newRow("light") << "light";
        QTest::newRow("dark") << "dark";
    }

private slots:
    void theMeasureMatchesKnownRatios() {
        QCOMPARE(contrast(Qt::black, Qt::white), 21.0);
        QCOMPARE(qRound(100 * contrast(Qt::white, 0x767676)), 454);
    }

    void allPaintedTextStandsOut_data() { addThemes(); }

    void allPaintedTextStandsOut() {
        QFETCH(const QString, name);
        std::pair<double, QString> lowest(21, {});
        const auto faintText = [&lowest](TestWindow& /*app*/, QWidget& front) {
            const QImage picture = front.grab().toImage().scaled(front.size());
            QStringList faults;
            for (const DrawnText& drawn : textDrawnIn(front)) {
                const QColor ground = groundOf(drawn, picture);
                const QColor disabled = front.palette().color(QPalette::Disabled, QPalette::ButtonText);
                if (!drawn.widget->isEnabled() || drawn.color == disabled || !ground.isValid())
                    continue;
                const double ratio = contrast(under(drawn.color, ground), ground);
                const QString words = drawn.describe() + ", " + drawn.color.name() + " on " + ground.name();
                lowest = std::min(lowest, {ratio, words});
                if (ratio < leastContrast)
                    faults.append(words + ": " + QString::number(ratio));
            }
            return faults;
        };
        QCOMPARE(faultsInBusyStates(faintText, name), "");
        qInfo().noquote() << "The lowest contrast is" << lowest.first << "for" << lowest.second;
    }

    void everyInkStandsOutOnItsGrounds_data() { addThemes(); }

    /// Covers what needs a pointer or a rare state to show, and the cards, whose letters are painted as shapes.
    void everyInkStandsOutOnItsGrounds() {
        QFETCH(const QString, name);
        const Theme& theme = name == "dark" ? Theme::dark() : Theme::light();
        double lowest = 21;
        const auto check = [&](const QList<QColor>& inks, const QList<QColor>& grounds,
                               const QColor& veil = Qt::transparent) {
            for (const QColor& ink : inks) {
                for (const QColor& ground : grounds) {
                    const double ratio = contrast(under(veil, ink), under(veil, ground));
                    lowest = std::min(lowest, ratio);
                    QVERIFY2(ratio >= leastContrast,
                             qPrintable(QString("%1 on %2: %3").arg(ink.name(), ground.name()).arg(ratio)));
                }
            }
        };
        const QColor hovered = blend(theme.card, theme.text, 0.06);
        check({theme.text, theme.quietText, theme.accent, theme.good, theme.bad},
              {theme.window, theme.card, theme.selection, hovered});
        check({theme.onAccent}, {theme.accent, blend(theme.accent, theme.text, 0.14)});
        check({theme.onFelt}, {theme.felt, theme.litFelt, theme.rail, theme.plate});
        check({theme.quietOnFelt, theme.heldOnFelt}, {theme.felt});
        check({theme.foldedOnPlate}, {theme.plate});
        check({theme.blackInk}, {theme.yellowDisc});
        for (const QColor& veil : {QColor(Qt::transparent), theme.discardShade, theme.pickTint})
            check({theme.blackInk, theme.redInk, theme.greenInk, theme.blueInk}, {theme.paper}, veil);
        qInfo() << "The lowest contrast is" << lowest;
    }
};

PARLOR_TEST(ContrastTest)

} // namespace parlor

#include "ContrastTest.moc"
