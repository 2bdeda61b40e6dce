#include "views/common/style/AnimalFaces.h"

#include <QPainter>

#include <array>

namespace parlor {

namespace {

/// Paints each shape twice, to the right and mirrored to the left, since a face is the same on both sides.
class Face {
public:
    static constexpr QRgb ink = 0x2a2630;
    static constexpr QRgb white = 0xfffdf8;
    static constexpr QRgb cream = 0xf8e6c8;
    static constexpr QRgb rose = 0xf2a0ae;

    explicit Face(QPainter& painter) : m_painter(painter) {}

    /// `tilt` is in degrees, clockwise on the right side.
    void oval(QRgb colour, QPointF centre, qreal halfWidth, qreal halfHeight, qreal tilt = 0) const {
        onBothSides(Qt::NoPen, QColor(colour), [&] {
            m_painter.translate(centre);
            m_painter.rotate(tilt);
            m_painter.drawEllipse(QPointF(), halfWidth, halfHeight);
        });
    }
    /// With rounded corners.
    void patch(QRgb colour, const QList<QPointF>& corners) const {
        onBothSides(pen(colour, 4), QColor(colour), [&] { m_painter.drawPolygon(corners); });
    }
    void line(const QList<QPointF>& points) const {
        onBothSides(pen(ink, 2), Qt::NoBrush, [&] { m_painter.drawPolyline(points); });
    }
    void eyes(QPointF centre, qreal radius = 4) const {
        oval(ink, centre, radius, radius * 1.1);
        oval(white, centre + QPointF(0, -radius * 0.4), radius * 0.33, radius * 0.33);
    }
    /// A nose at that height, over a smile.
    void snout(QRgb colour, qreal y, qreal halfWidth = 5) const {
        line({{0, y}, {0, y + 6}, {3, y + 8.5}, {6, y + 8.5}, {8, y + 7}});
        oval(colour, {0, y}, halfWidth, halfWidth * 0.72);
    }

private:
    static QPen pen(QRgb colour, qreal width) {
        return {QColor(colour), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    }

    template <typename Draw>
    void onBothSides(const QPen& outline, const QBrush& fill, const Draw& draw) const {
        for (const int side : {1, -1}) {
            m_painter.save();
            m_painter.scale(side, 1);
            m_painter.setPen(outline);
            m_painter.setBrush(fill);
            draw();
            m_painter.restore();
        }
    }

    QPainter& m_painter;
};

void paintWildDog(const Face& face, QRgb fur, QRgb ear) {
    face.patch(fur, {{8, -18}, {27, -34}, {29, -4}});
    face.patch(ear, {{18, -18}, {24, -25}, {25, -14}});
    face.oval(fur, {0, 1}, 30, 23);
    face.patch(Face::white, {{33, 6}, {20, 21}, {0, 32}, {0, 22}, {13, 9}});
    face.patch(fur, {{0, 0}, {9, 4}, {2, 22}, {0, 22}});
    face.eyes({13, 0});
    face.oval(Face::ink, {0, 25}, 5.5, 4.2);
}

void paintFox(const Face& face) {
    paintWildDog(face, 0xe8702a, 0x6b3418);
}

void paintWolf(const Face& face) {
    paintWildDog(face, 0x68717f, 0xc9ced6);
}

void paintOwl(const Face& face) {
    constexpr QRgb feathers = 0x84583a;
    face.patch(feathers, {{8, -22}, {28, -31}, {27, -6}});
    face.oval(feathers, {0, 4}, 32, 31);
    face.oval(Face::cream, {13, 0}, 15, 16);
    face.oval(0xf5b82e, {13, 0}, 9.5, 9.5);
    face.eyes({13, 0}, 6);
    face.patch(0xef8a2b, {{0, 10}, {3.5, 11}, {0, 21}});
}

void paintBear(const Face& face) {
    constexpr QRgb fur = 0x7d5135;
    face.oval(fur, {23, -21}, 11, 11);
    face.oval(0xd2a67c, {23, -21}, 5.5, 5.5);
    face.oval(fur, {0, 4}, 32, 29);
    face.oval(0xe9cba5, {0, 16}, 15, 13);
    face.eyes({13, -2});
    face.snout(Face::ink, 12, 6);
}

void paintCat(const Face& face) {
    constexpr QRgb fur = 0xf6c177;
    face.patch(fur, {{7, -18}, {26, -32}, {29, -2}});
    face.patch(Face::rose, {{18, -18}, {23, -23}, {24, -14}});
    face.oval(fur, {0, 6}, 32, 26);
    face.oval(0xd9893b, {0, -13}, 2, 7);
    face.oval(0xd9893b, {7, -14}, 1.8, 5);
    face.eyes({13, 2});
    face.snout(0xd9677c, 12, 4);
    face.line({{19, 12}, {37, 9}});
    face.line({{19, 17}, {36, 20}});
}

void paintRabbit(const Face& face) {
    face.oval(Face::white, {12, -21}, 8.5, 22, 9);
    face.oval(Face::rose, {12, -22}, 4, 15, 9);
    face.oval(Face::white, {0, 15}, 27, 24);
    face.oval(0xfbd5da, {18, 21}, 5, 4);
    face.eyes({11, 10});
    face.snout(0xe27a90, 19, 4);
}

void paintFrog(const Face& face) {
    constexpr QRgb skin = 0x8fd05a;
    face.oval(skin, {17, -16}, 13, 13);
    face.oval(skin, {0, 8}, 36, 24);
    face.oval(Face::white, {17, -16}, 8.5, 8.5);
    face.eyes({16, -15}, 4.8);
    face.oval(Face::rose, {26, 10}, 5, 4);
    face.oval(Face::ink, {4, 2}, 1.3, 1.3);
    face.line({{0, 19}, {7, 18.3}, {13, 16}, {18, 12}});
}

void paintPanda(const Face& face) {
    face.oval(Face::ink, {23, -21}, 11, 11);
    face.oval(Face::white, {0, 4}, 33, 29);
    face.oval(Face::ink, {14, 1}, 8, 10.5, -28);
    face.oval(Face::white, {13, 0}, 2.8, 2.8);
    face.snout(Face::ink, 14);
}

void paintLion(const Face& face) {
    constexpr QRgb mane = 0x8c4a1f;
    constexpr QRgb fur = 0xf7c65a;
    for (const QPointF curl : {QPointF(0, -29), {17, -23}, {28, -9}, {28, 9}, {17, 23}, {0, 29}})
        face.oval(mane, curl, 13, 13);
    face.oval(fur, {19, -19}, 7, 7);
    face.oval(fur, {0, 2}, 26, 26);
    face.oval(Face::cream, {0, 15}, 13, 10);
    face.eyes({11, -3});
    face.snout(mane, 10);
}

void paintMouse(const Face& face) {
    constexpr QRgb fur = 0xc7cad3;
    face.oval(fur, {23, -16}, 17, 17);
    face.oval(Face::rose, {24, -17}, 10.5, 10.5);
    face.oval(fur, {0, 11}, 25, 24);
    face.eyes({10, 7});
    face.oval(0xe27a90, {0, 21}, 5, 4);
    face.line({{11, 20}, {31, 17}});
    face.line({{11, 24}, {29, 28}});
}

void paintPig(const Face& face) {
    constexpr QRgb snout = 0xec8ba0;
    face.patch(snout, {{10, -21}, {29, -28}, {28, -6}});
    face.oval(0xfcc5cd, {0, 4}, 32, 29);
    face.oval(snout, {0, 13}, 14, 10.5);
    face.oval(0x8f3f55, {5, 13}, 2.3, 3.6);
    face.eyes({14, -4});
}

void paintPenguin(const Face& face) {
    face.oval(0x2d3546, {0, 1}, 33, 34);
    face.oval(Face::white, {12, 3}, 15, 19);
    face.oval(Face::white, {0, 17}, 22, 15);
    face.eyes({12, 0});
    face.patch(0xf59a2b, {{0, 10}, {7, 11}, {0, 19}});
}

void paintDog(const Face& face) {
    face.oval(0xe2b47e, {0, 1}, 27, 30);
    face.oval(0x6f452b, {29, -3}, 9.5, 22, -16);
    face.oval(Face::white, {0, -8}, 4, 19);
    face.oval(Face::white, {0, 17}, 16, 14);
    face.oval(0xe8637a, {0, 25}, 4.5, 7);
    face.eyes({12, -4});
    face.snout(Face::ink, 11, 6.5);
}

void paintShark(const Face& face) {
    constexpr QRgb skin = 0x55779c;
    face.patch(skin, {{0, -42}, {8, -20}, {0, -20}});
    face.patch(skin, {{26, 6}, {41, 20}, {22, 22}});
    face.oval(skin, {0, 4}, 32, 30);
    face.oval(Face::white, {0, 18}, 25, 16);
    face.oval(0x7a2434, {0, 19}, 17, 8.5);
    for (const qreal x : {4.0, 11.5})
        face.patch(Face::white, {{x - 1.5, 11}, {x + 1.5, 11}, {x, 15.5}});
    face.oval(Face::white, {16, -6}, 6, 6);
    face.eyes({15, -5.5}, 3.6);
}

} // namespace

void paintAnimalFace(QPainter& painter, Animal animal) {
    static constexpr std::array<void (*)(const Face&), Badge::animalCount> painters{
        paintFox,  paintOwl,   paintBear, paintCat,     paintRabbit, paintFrog, paintPanda,
        paintLion, paintMouse, paintPig,  paintPenguin, paintDog,    paintWolf, paintShark};
    painters.at(static_cast<std::size_t>(animal))(Face(painter));
}

} // namespace parlor
