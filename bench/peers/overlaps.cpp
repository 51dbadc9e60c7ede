// Measures how deep the bodies of a scene from make_scene.py are in each other and in the pit, whoever played it.
// Bullet's EPA does the measuring, on the exact shapes.
//
//     overlaps SCENE <STATES
//
// STATES are as `dedalo run --every` prints them. Prints the deepest overlap, and the mean of each state's deepest.
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <btBulletCollisionCommon.h>

#include <fstream>
#include <iostream>
#include <memory>
#include <nlohmann/json.hpp>

using nlohmann::json;

struct Piece {
    std::string id; // empty unless it is a body
    std::unique_ptr<btConvexShape> shape;
    btTransform start;
    btVector3 spin; // radians a tick
    btTransform place;
    btVector3 min, max;
};

static btVector3 vec(const json &v) {
    return {v[0].get<float>(), v[1].get<float>(), v[2].get<float>()};
}

static btTransform place_of(const json &position, const json &rotation) {
    const btVector3 turn = vec(rotation) * SIMD_RADS_PER_DEG;
    return btTransform(btQuaternion(turn.y(), turn.x(), turn.z()), vec(position));
}

// Wedges are only found outside the pit, so their boxes will do.
static std::unique_ptr<btConvexShape> shape_of(const std::string &form, const btVector3 &half) {
    if (form == "esfera") {
        return std::make_unique<btSphereShape>(half.x());
    }
    std::unique_ptr<btConvexShape> shape;
    if (form == "cilindro") {
        shape = std::make_unique<btCylinderShape>(half);
    } else {
        shape = std::make_unique<btBoxShape>(half);
    }
    shape->setMargin(0);
    return shape;
}

static void put_in_place(Piece &piece, const json &state) {
    piece.place = piece.start;
    if (!piece.id.empty()) {
        const json &body = state.at("pieces").at(piece.id);
        piece.place = place_of(body["position"], body["rotation"]);
    } else if (!piece.spin.isZero()) {
        const btQuaternion turned(piece.spin.normalized(), piece.spin.length() * state["tick"].get<float>());
        piece.place.setRotation(turned * piece.start.getRotation());
    }
    piece.shape->getAabb(piece.place, piece.min, piece.max);
}

static float deepest_overlap(const std::vector<Piece> &pieces) {
    float deepest = 0;
    for (const Piece &a : pieces) {
        for (const Piece &b : pieces) {
            if (a.id.empty()) {
                break;
            }
            btGjkEpaSolver2::sResults found;
            if (b.id < a.id && TestAabbAgainstAabb2(a.min, a.max, b.min, b.max) &&
                btGjkEpaSolver2::Penetration(a.shape.get(), a.place, b.shape.get(), b.place, {0, 1, 0}, found)) {
                deepest = std::max(deepest, -found.distance);
            }
        }
    }
    return deepest;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        std::cerr << "usage: overlaps SCENE <STATES\n";
        return 2;
    }
    const json scene = json::parse(std::ifstream(argv[1]));
    const json zero{0, 0, 0};
    std::vector<Piece> pieces;
    for (const json &piece : scene["piezas"]) {
        const json &spin = piece.contains("movimiento") ? piece["movimiento"]["velocidad"] : zero;
        pieces.push_back({piece.value("id", ""), shape_of(piece["forma"], vec(piece["tamano"]) / 2),
                          place_of(piece["posicion"], piece.value("rotacion", zero)),
                          vec(spin) * SIMD_RADS_PER_DEG / 60});
    }
    float deepest = 0;
    float sum = 0;
    int count = 0;
    for (std::string line; std::getline(std::cin, line) && line[0] == '{'; count++) {
        const json state = json::parse(line);
        for (Piece &piece : pieces) {
            put_in_place(piece, state);
        }
        const float depth = deepest_overlap(pieces);
        deepest = std::max(deepest, depth);
        sum += depth;
    }
    std::cout << deepest << " " << sum / count << "\n";
}
