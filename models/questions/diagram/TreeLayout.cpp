#include "models/questions/diagram/TreeLayout.h"

#include <algorithm>

namespace parlor {

namespace {

/// How far a branch reaches to either side of its top's centre, on each of its levels.
class Contour {
public:
    struct Span {
        qreal low;
        qreal high;
    };

    std::size_t levels() const { return m_spans.size(); }
    Span at(std::size_t level) const {
        const Span& span = m_spans[levels() - 1 - level];
        return {span.low + m_shift, span.high + m_shift};
    }
    void set(std::size_t level, Span span) {
        m_spans[levels() - 1 - level] = {span.low - m_shift, span.high - m_shift};
    }
    void shift(qreal distance) { m_shift += distance; }
    void addTop(qreal breadth) { m_spans.push_back({-breadth / 2 - m_shift, breadth / 2 - m_shift}); }

private:
    // The deepest first, and shifted all at once, so that joining two costs only as much as the shallower has levels.
    std::vector<Span> m_spans;
    qreal m_shift = 0;
};

/// Sets two branches side by side, leaves their joint contour in `yes`, and returns the distance between their tops.
qreal join(Contour& yes, Contour no, qreal gap) {
    const std::size_t shared = std::min(yes.levels(), no.levels());
    qreal distance = 0;
    for (std::size_t level = 0; level < shared; ++level)
        distance = std::max(distance, yes.at(level).high + gap - no.at(level).low);
    yes.shift(-distance / 2);
    no.shift(distance / 2);
    Contour& deeper = no.levels() > yes.levels() ? no : yes;
    for (std::size_t level = 0; level < shared; ++level)
        deeper.set(level, {yes.at(level).low, no.at(level).high});
    if (&deeper == &no)
        yes = std::move(no);
    return distance;
}

} // namespace

TreeLayout::TreeLayout(const QuestionTree& tree, NodeId top, const Rules& rules) : m_places{{.node = top}} {
    // It is worked out from the top down, and mirrored on the diagonal for the other direction.
    const bool isMirrored = rules.direction == TreeDirection::LeftToRight;
    std::vector<qreal> thickness;
    for (int index = 0; index < std::ssize(m_places); ++index) {
        const NodeId id = m_places[index].node;
        const int level = m_places[index].level;
        const bool isOpen = tree[id].isQuestion() && rules.isOpen(id);
        const QSizeF size = rules.sizeOf(id, tree[id].isQuestion() && !isOpen);
        m_places[index].box.setSize(isMirrored ? size.transposed() : size);
        thickness.resize(level + 1);
        thickness[level] = std::max(thickness[level], m_places[index].box.height());
        if (isOpen) {
            m_places[index].yes = static_cast<int>(m_places.size());
            for (const NodeId side : {tree[id].yes, tree[id].no})
                m_places.push_back({.node = side, .parent = index, .level = level + 1});
        }
    }

    qreal end = -rules.levelGap;
    for (const qreal levelThickness : thickness) {
        m_levelStarts.push_back(end + rules.levelGap);
        end = m_levelStarts.back() + levelThickness;
    }

    std::vector<qreal> centres = offsetsFromParents(rules.neighbourGap);
    qreal low = 0;
    qreal high = 0;
    for (std::size_t index = 0; index < m_places.size(); ++index) {
        const Place& place = m_places[index];
        centres[index] += place.parent == none ? 0 : centres[place.parent];
        low = std::min(low, centres[index] - place.box.width() / 2);
        high = std::max(high, centres[index] + place.box.width() / 2);
    }

    m_indexOf.reserve(std::ssize(m_places));
    for (int index = 0; index < std::ssize(m_places); ++index) {
        QRectF& box = m_places[index].box;
        const QPointF corner(centres[index] - low - box.width() / 2, m_levelStarts[m_places[index].level]);
        box = isMirrored ? QRectF(corner.transposed(), box.size().transposed()) : QRectF(corner, box.size());
        m_indexOf.insert(m_places[index].node, index);
    }
    m_size = isMirrored ? QSizeF(end, high - low) : QSizeF(high - low, end);
}

const TreeLayout::Place* TreeLayout::find(NodeId id) const {
    const int index = m_indexOf.value(id, none);
    return index == none ? nullptr : &m_places[index];
}

std::vector<qreal> TreeLayout::offsetsFromParents(qreal gap) const {
    std::vector<qreal> offsets(m_places.size());
    std::vector<Contour> contours(m_places.size());
    for (std::size_t index = m_places.size(); index-- > 0;) {
        if (const int yes = m_places[index].yes; yes != none) {
            contours[index] = std::move(contours[yes]);
            const qreal distance = join(contours[index], std::move(contours[yes + 1]), gap);
            offsets[yes] = -distance / 2;
            offsets[yes + 1] = distance / 2;
        }
        contours[index].addTop(m_places[index].box.width());
    }
    return offsets;
}

} // namespace parlor
