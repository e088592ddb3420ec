import { Icon, type IconName } from "../../../ui/Icon";
import { once } from "../../../ui/taps";
import "./menu.css";

export function MenuItem({ icon, label, act }: { icon: IconName; label: string; act(): unknown }) {
  return (
    <button type="button" onClick={once(act)}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
