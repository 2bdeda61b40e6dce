#include "views/questions/diagram/TreePrintouts.h"

#include "models/questions/diagram/TreeKey.h"
#include "models/questions/files/TreeFormat.h"
#include "views/common/controls/Controls.h"

#include <QGuiApplication>
#include <QPainter>

#include <cmath>

namespace parlor {

namespace {

/// The title, and the way to a branch, across the top of the first page.
class Heading {
public:
    Heading(QString title, QString way, qreal width, qreal growth)
        : m_title(std::move(title)),
          m_way(std::move(way)),
          m_titleBlock(strongFont(QGuiApplication::font(), 1.7 * growth), width, 2),
          m_wayBlock(scaledFont(QGuiApplication::font(), growth), width, 3),
          m_width(width) {}

    qreal height() const {
        const qreal words = m_titleBlock.sizeOf(m_title).height() + m_wayBlock.sizeOf(m_way).height();
        return words > 0 ? words + m_wayBlock.lineHeight() : 0;
    }

    void paint(QPainter& painter) const {
        painter.setPen(Theme::light().text);
        m_titleBlock.paint(painter, {0, 0, m_width, 0}, m_title, Qt::AlignLeft);
        painter.setPen(Theme::light().quietText);
        m_wayBlock.paint(painter, {0, m_titleBlock.sizeOf(m_title).height(), m_width, 0}, m_way, Qt::AlignLeft);
    }

private:
    QString m_title;
    QString m_way;
    TextBlock m_titleBlock;
    TextBlock m_wayBlock;
    qreal m_width;
};

using Diagrams = QList<std::shared_ptr<const Diagram>>;

/// A diagram on a grid of pages.
struct Poster {
    static constexpr qreal inset = 10; ///< keeps the title and the boxes clear of the scissors

    std::shared_ptr<const Diagram> diagram;
    Heading heading;
    QSizeF room;
    int columns;
    int rows;
    qreal scale;

    void paint(QPainter& painter, int page) const {
        const int row = page / columns;
        const int column = page % columns;
        if (columns * rows > 1)
            paintTrimMarks(painter, row, column);
        const QRectF tile({column * room.width(), row * room.height()}, room);
        const QSizeF size = diagram->layout().size() * scale;
        const QPointF corner((columns * room.width() - size.width()) / 2,
                             (rows * room.height() + heading.height() - size.height()) / 2);
        painter.translate(-tile.topLeft());
        painter.setClipRect(tile, Qt::IntersectClip);
        painter.translate(inset, inset);
        heading.paint(painter);
        painter.translate(corner - QPointF(inset, inset));
        painter.scale(scale, scale);
        diagram->paint(painter, {(tile.topLeft() - corner) / scale, room / scale}, Theme::light());
    }

    /// In the margin, which is cut off.
    void paintTrimMarks(QPainter& painter, int row, int column) const {
        painter.setPen(QPen(Theme::light().paperEdge, 0.7, Qt::DashLine));
        painter.drawRect(QRectF({}, room).adjusted(-1, -1, 1, 1));
        painter.setPen(Theme::light().quietText);
        const QString label =
            PrintedBranch::tr("Row %1, column %2 · cut along the dashes").arg(row + 1).arg(column + 1);
        TextBlock(scaledFont(QGuiApplication::font(), 0.75), room.width(), 1)
            .paint(painter, {0, room.height() + 4, room.width(), 0}, label, Qt::AlignLeft);
    }
};

/// The grid and the diagram that give the largest letters; of two nearly equal grids, the one with fewer pages.
Poster largestPoster(const Diagrams& diagrams, const QString& title, const QString& way, QSizeF room, int mostPages) {
    const qreal mostScale = mostPages == 1 ? 1.7 : 6;
    std::optional<Poster> best;
    for (int columns = 1; columns <= mostPages; ++columns) {
        const Heading heading(title, way, columns * room.width() - 2 * Poster::inset, std::sqrt(std::min(columns, 6)));
        const qreal above = heading.height() + 2 * Poster::inset;
        for (int rows = 1; rows * columns <= mostPages; ++rows) {
            for (const std::shared_ptr<const Diagram>& diagram : diagrams) {
                const QSizeF size = diagram->layout().size();
                const qreal scale = std::min({mostScale, (columns * room.width() - 2 * Poster::inset) / size.width(),
                                              (rows * room.height() - above) / size.height()});
                const bool hasFewerPages = best && columns * rows < best->columns * best->rows;
                if (!best || scale > best->scale * (hasFewerPages ? 0.98 : 1.02))
                    best = Poster{diagram, heading, room, columns, rows, scale};
            }
        }
    }
    return *best;
}

/// A key's couplets in three columns, with none parted by the end of a page.
class KeyPages {
public:
    KeyPages(TreeKey key, Heading heading, QSizeF room)
        : m_key(std::move(key)),
          m_heading(std::move(heading)),
          m_room(room),
          m_indent(TextBlock(strongFont(QGuiApplication::font()), room.width(), 1)
                       .sizeOf(QString::number(m_key.coupletCount()) + "b. m")
                       .width()),
          m_leads(QGuiApplication::font(), room.width() * 0.68 - m_indent, mostLines),
          m_strong(strongFont(QGuiApplication::font()), room.width() * 0.28, mostLines) {
        const qreal bottom = room.height() - 2 * m_leads.lineHeight();
        qreal y = m_heading.height();
        for (int index = 0; index < m_key.coupletCount(); ++index) {
            const auto [yes, no] = m_key.couplet(index);
            const qreal height = heightOf(yes) + heightOf(no) + gap();
            if (y + height > bottom && index > m_pageStarts.back()) {
                m_pageStarts.push_back(index);
                y = 0;
            }
            y += height;
        }
        m_pageStarts.push_back(m_key.coupletCount());
    }

    int count() const { return static_cast<int>(m_pageStarts.size()) - 1; }

    void paint(QPainter& painter, int page) const {
        if (page == 0)
            m_heading.paint(painter);
        qreal y = page == 0 ? m_heading.height() : 0;
        for (int index = m_pageStarts[page]; index < m_pageStarts[page + 1]; ++index, y += gap()) {
            for (const TreeKey::Lead& lead : m_key.couplet(index)) {
                paintLead(painter, lead, y);
                y += heightOf(lead);
            }
        }
        painter.setPen(Theme::light().quietText);
        if (count() > 1)
            m_leads.paint(painter, {0, m_room.height() - m_leads.lineHeight(), m_room.width(), 0},
                          QString("%1 / %2").arg(page + 1).arg(count()), Qt::AlignHCenter);
    }

private:
    static constexpr int mostLines = 12;

    qreal gap() const { return m_leads.lineHeight() * 0.6; }
    const TextBlock& blockOfTarget(const TreeKey::Lead& lead) const { return lead.isAnswer ? m_strong : m_leads; }
    qreal heightOf(const TreeKey::Lead& lead) const {
        return std::max(m_leads.sizeOf(lead.text).height(), blockOfTarget(lead).sizeOf(lead.target).height()) + 2;
    }

    /// A row of dots leads from the text's last line to the target's.
    void paintLead(QPainter& painter, const TreeKey::Lead& lead, qreal y) const {
        const qreal bottom = y + heightOf(lead) - 2;
        painter.setPen(Theme::light().text);
        m_strong.paint(painter, {0, y, m_indent, 0}, lead.number, Qt::AlignLeft);
        const QRectF text =
            m_leads.paint(painter, {m_indent, y, m_room.width() * 0.68 - m_indent, 0}, lead.text, Qt::AlignLeft);
        const QSizeF size = blockOfTarget(lead).sizeOf(lead.target);
        const QRectF target(QPointF(m_room.width() - size.width(), bottom - size.height()), size);
        blockOfTarget(lead).paint(painter, target, lead.target, Qt::AlignRight);
        const qreal dotsY = text.bottom() - m_leads.lineHeight() * 0.25;
        painter.setPen(QPen(Theme::light().quietText, 0.8, Qt::DotLine));
        painter.drawLine(QLineF(text.right() + 6, dotsY, target.left() - 6, dotsY));
    }

    TreeKey m_key;
    Heading m_heading;
    QSizeF m_room;
    qreal m_indent;
    TextBlock m_leads;
    TextBlock m_strong;
    std::vector<int> m_pageStarts{0};
};

Printout refusal(const QString& reason) {
    return {{}, [reason](QSizeF) -> Result<Pages> { return Failure{reason}; }};
}

} // namespace

Printout PrintedBranch::diagram(int mostPages, const QList<TreeDirection>& directions) const {
    if (!isOpen && tree[top].answers > mostAnswersInDiagram)
        return refusal(tr("A diagram holds at most %L1 answers. Print one branch, what is open, or the key.")
                           .arg(mostAnswersInDiagram));
    const Diagram::IsOpen opens = isOpen ? isOpen : Diagram::IsOpen([](NodeId) { return true; });
    Diagrams diagrams;
    for (const TreeDirection direction : directions) {
        for (const qreal boxWidth : {1.0, 0.7, 1.6})
            diagrams.append(std::make_shared<const Diagram>(
                tree, top, opens, Diagram::Look{direction, Diagram::Medium::Paper, boxWidth}));
    }
    const auto posterFor = [diagrams, words = title, replies = way(), mostPages](QSizeF room) {
        return largestPoster(diagrams, words, replies, room, mostPages);
    };
    const auto layOut = [posterFor](QSizeF room) -> Result<Pages> {
        constexpr qreal leastPoints = 5.5;
        const Poster poster = posterFor(room);
        const qreal points = QGuiApplication::font().pointSizeF() * poster.scale;
        return Pages{poster.columns * poster.rows,
                     [poster](QPainter& painter, int page) { poster.paint(painter, page); }, poster.columns,
                     points < leastPoints
                         ? tr("The letters are too small to read. Choose more pages, one branch, or the key.")
                         : tr("The letters are %L1 points high.").arg(qRound(points))};
    };
    const QSizeF usual = roomOn(sheetOf(QPageSize(QPageSize::A4), QPageLayout::Portrait));
    const bool liesDown = posterFor(usual.transposed()).scale >= posterFor(usual).scale;
    return {title, layOut, liesDown ? QPageLayout::Landscape : QPageLayout::Portrait};
}

Printout PrintedBranch::key() const {
    if (tree[top].answers > mostAnswersInKey)
        return refusal(tr("A printed key holds at most %L1 answers. Print one branch.").arg(mostAnswersInKey));
    if (!tree[top].isQuestion())
        return refusal(tr("A key needs at least one question."));
    return {title, [couplets = TreeKey(tree, top), words = title, replies = way()](QSizeF room) -> Result<Pages> {
                const auto pages =
                    std::make_shared<const KeyPages>(couplets, Heading(words, replies, room.width(), 1), room);
                return Pages{pages->count(), [pages](QPainter& painter, int page) { pages->paint(painter, page); }};
            }};
}

QString PrintedBranch::way() const {
    constexpr int mostSteps = 5;
    QStringList steps;
    NodeId id = top;
    for (; id != tree.root() && steps.size() < mostSteps; id = tree[id].parent)
        steps.prepend(TreeFormat::excerpt(tree[tree[id].parent].text) + u' ' +
                      (tree.isYes(id) ? Diagram::tr("yes") : Diagram::tr("no")));
    if (id != tree.root())
        steps.prepend("…");
    return steps.join(" › ");
}

} // namespace parlor
