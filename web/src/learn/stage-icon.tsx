import {
  Brain,
  BrickWall,
  Castle,
  Crosshair,
  Crown,
  DoorOpen,
  Equal,
  Eye,
  Flag,
  Footprints,
  GraduationCap,
  Grid3x3,
  House,
  type LucideIcon,
  Pin,
  Scale,
  Shield,
  Split,
  Sword,
  Swords,
  Trophy,
} from "lucide-preact";
import { Piece } from "../board/piece";
import { rolesByLetter } from "../board/placement";

const ICONS: Record<string, LucideIcon | undefined> = {
  squares: Grid3x3,
  setup: House,
  capture: Swords,
  protection: Shield,
  values: Scale,
  check: Crosshair,
  escape: DoorOpen,
  checkmate: Trophy,
  stalemate: Equal,
  castling: Castle,
  "en-passant": Footprints,
  promotion: Crown,
  fork: Split,
  pin: Pin,
  skewer: Sword,
  "discovered-attack": Eye,
  "back-rank-mate": BrickWall,
  "mate-in-two": Brain,
  "basic-mates": Flag,
};

/** A picture by which a child who reads slowly can tell the stages apart. */
export function StageIcon({ id }: { id: string }) {
  const Icon = ICONS[id] ?? GraduationCap;
  const role = Object.values(rolesByLetter).find((each) => each === id);
  return <span class="stage-icon">{role ? <Piece color="white" kind={role} /> : <Icon />}</span>;
}
