import { type DroneBody, drone } from "@sortie/runtime/drone";
import type { Reloaded } from "@sortie/runtime/link";
import type { FlightRecorder } from "@sortie/runtime/recorder";
import Phaser from "phaser";
import { Effects } from "./effects.ts";
import { loadMinds, type Minds } from "./minds.ts";
import { recordFlights } from "./recording.ts";
import { Ship } from "./ship.ts";
import { Shot } from "./shot.ts";
import { toRectangle } from "./units.ts";
import { solidBoxes } from "./walls.ts";

export const DT = 1 / 60;
const SECONDS_BETWEEN_WAVES = 2;
const SECONDS_BETWEEN_STINGS = 0.5;
const ORB_RANGE = 45;

type AgentType = keyof Minds["runtime"]["bundle"]["agentTypes"];

/** The rules: waves, shots and damage. */
export class Battle {
  readonly minds: Minds;
  readonly recorder: FlightRecorder;
  readonly effects: Effects;
  readonly ships = new Map<DroneBody, Ship>();
  readonly shots: Phaser.Physics.Arcade.Group;
  player: Ship | undefined;
  wave = 0;
  score = 0;
  private readonly hulls: Phaser.Physics.Arcade.Group;
  private readonly walls: Phaser.Physics.Arcade.StaticGroup;
  private arrivals: { secondsLeft: number; type: AgentType; at: [number, number] }[] = [];

  constructor(private readonly scene: Phaser.Scene) {
    const { physics } = scene;
    this.effects = new Effects(scene);
    this.minds = loadMinds({
      charge: (body, share) => Object.assign(this.shipOf(body), { charge: share }),
      shout: (body, words) => this.effects.shout(this.shipOf(body), words),
      fireRing: (body, orbs, speed) => {
        const turn = Math.random();
        for (let orb = 0; orb < orbs; orb++)
          new Shot(this.shots, this.shipOf(body), "orb", {
            heading: (360 * (orb + turn)) / orbs,
            speed,
            range: ORB_RANGE,
          });
      },
    });

    this.recorder = recordFlights(this.minds);

    const walls = physics.add.staticGroup();
    this.walls = walls;
    this.buildWalls();
    this.hulls = physics.add.group();
    this.shots = physics.add.group();
    physics.add.collider(this.hulls, walls, (ship) => (ship as Ship).agent?.send("bump"));
    physics.add.overlap(this.hulls, this.hulls, (a, b) => this.touch(a as Ship, b as Ship));
    physics.add.overlap(this.shots, walls, (shot) => this.spend(shot as Shot));
    physics.add.overlap(this.shots, this.hulls, (shot, ship) => this.strike(shot as Shot, ship as Ship));
  }

  start(): void {
    for (const ship of this.ships.values()) this.remove(ship);
    this.shots.clear(true, true);
    this.arrivals = [];
    this.wave = this.score = 0;
    const { world } = this.minds;
    this.player = this.launch("player", world.level.all("start")[0]?.at ?? [0, 0]);
    world.player = this.player.drone;
    this.recorder.follow(world.player.id);
  }

  /** The editor has changed the level, the formation or some agent types. The runtime has seen to the variables. */
  reload({ levels, formations, agentTypes }: Reloaded): void {
    const { world, runtime } = this.minds;
    if (levels.includes("arena") || formations.length > 0) {
      world.setLevel(runtime.bundle.levels.arena, runtime.bundle.formations);
      this.buildWalls();
    }
    for (const ship of this.ships.values()) {
      if (!agentTypes.some(({ name }) => name === ship.agentType)) continue;
      world.setLimits(ship.drone, runtime.bundle.agentTypes[ship.agentType as AgentType].limits);
      ship.fitToLimits();
    }
  }

  /** One of the runtime's fixed steps, up to its tick: the ships obey their last orders, and then sense where that has left them. */
  step(steer: (player: Ship) => void): void {
    this.move(steer);
    this.bringEnemies();
    for (const ship of this.ships.values()) ship.sense();
    this.minds.world.update(DT);
  }

  /** `steer` sets the player's controls, as the agents have set their own. */
  private move(steer: (player: Ship) => void): void {
    if (this.player) steer(this.player);
    for (const ship of this.ships.values()) if (ship.obey(DT)) this.fireLaser(ship);
    this.scene.physics.world.singleStep();

    for (const shot of [...this.shots.getChildren()] as Shot[]) {
      shot.secondsLeft -= DT;
      if (shot.secondsLeft <= 0) shot.destroy();
    }
    for (const ship of this.ships.values()) if (ship.drone.health <= 0) this.explode(ship);
    this.effects.step(DT);
  }

  private buildWalls(): void {
    const { scene, walls } = this;
    const { level } = this.minds.world;
    const bounds = toRectangle(level.box);
    scene.physics.world.setBounds(bounds.x, bounds.y, bounds.width, bounds.height);
    walls.clear(true, true);
    for (const { x, y, width, height } of solidBoxes(level).map(toRectangle))
      walls.add(scene.add.zone(x + width / 2, y + height / 2, width, height));
  }

  private shipOf(body: DroneBody): Ship {
    const ship = this.ships.get(body);
    if (!ship) throw new Error(`Entity ${body.id} has no ship.`);
    return ship;
  }

  /** Each of the level's spawners sends its number, and one more on every second wave. A lone warden stays alone. */
  private bringEnemies(): void {
    if (this.arrivals.length === 0 && this.minds.runtime.agents.length === 0) {
      const more = Math.floor(++this.wave / 2);
      this.arrivals = this.minds.world.level.all("spawner").flatMap(({ agentType, at, cap = 3, every = 2 }) =>
        Array.from({ length: agentType === undefined ? 0 : cap + (agentType === "warden" ? 0 : more) }, (_, place) => {
          return {
            secondsLeft: (this.wave > 1 ? SECONDS_BETWEEN_WAVES : 0) + place * every,
            type: agentType as AgentType,
            at,
          };
        }),
      );
    }
    for (const arrival of this.arrivals) {
      arrival.secondsLeft -= DT;
      if (arrival.secondsLeft <= 0) this.launch(arrival.type, arrival.at);
    }
    this.arrivals = this.arrivals.filter(({ secondsLeft }) => secondsLeft > 0);
  }

  private launch(type: AgentType, [x, y]: [number, number]): Ship {
    const { world, runtime } = this.minds;
    const { limits, colour = "#ffffff" } = runtime.bundle.agentTypes[type];
    const team = type === "player" ? "player" : "enemy";
    const body = world.embody(drone, { x, y, team, limits });
    const ship = new Ship(this.hulls, body, type, Phaser.Display.Color.HexStringToColor(colour).color);
    this.ships.set(body, ship);
    if (type !== "player") ship.agent = runtime.add(type, { id: body.id, team, body });
    this.effects.ring(ship, ship.colour);
    return ship;
  }

  private fireLaser(ship: Ship): void {
    const { controls, limits } = ship.drone;
    new Shot(this.shots, ship, "laser", { heading: controls.aim, speed: limits.laserSpeed, range: limits.laserRange });
  }

  private spend(shot: Shot): void {
    shot.secondsLeft = 0;
    this.effects.sparks(shot, shot.from.colour, 4);
  }

  private strike(shot: Shot, ship: Ship): void {
    if (shot.secondsLeft <= 0 || shot.from.drone.team === ship.drone.team) return;
    this.spend(shot);
    this.hurt(ship, shot.from.drone.limits.laserDamage);
  }

  /** Ships jostle rather than block, so that a formation never jams. */
  private touch(a: Ship, b: Ship): void {
    for (const [ship, other] of [
      [a, b],
      [b, a],
    ] as const) {
      const away = ship.body.center.clone().subtract(other.body.center);
      ship.body.velocity.add(away.setLength((20 * other.body.mass) / (ship.body.mass + other.body.mass)));
      const { team, limits } = ship.drone;
      if (team === other.drone.team || limits.touchDamage === 0 || ship.stinging > 0) continue;
      ship.stinging = SECONDS_BETWEEN_STINGS;
      this.hurt(other, limits.touchDamage);
    }
  }

  private hurt(ship: Ship, damage: number): void {
    ship.drone.health -= damage;
    ship.flashing = 0.07;
    ship.agent?.send("hit");
    if (ship === this.player) this.scene.cameras.main.shake(90, 0.003);
  }

  private explode(ship: Ship): void {
    this.effects.sparks(ship, ship.colour, 30 * ship.drone.radius);
    this.effects.ring(ship, ship.colour);
    if (ship !== this.player) this.score += 5 * ship.drone.maxHealth;
    this.remove(ship);
  }

  private remove(ship: Ship): void {
    // First, since its nodes may use the ship as they are halted.
    ship.agent?.remove();
    ship.drone.alive = false;
    this.minds.world.remove(ship.drone);
    this.ships.delete(ship.drone);
    this.recorder.unfollow(ship.drone.id);
    if (ship === this.player) this.player = undefined;
    ship.destroy();
  }
}
