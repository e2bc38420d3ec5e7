#!/usr/bin/env bash
# Installs what some tests need and the product does not: Terraform, OpenTofu, real providers, sshd, PostgreSQL, a Kubernetes API server, Temporal and moto.
# They go into $PLANWALK_REFERENCE, from conda-forge. As root, the two servers come from Debian instead, because
# PostgreSQL then runs as another user, who cannot read root's home.
set -euo pipefail

prefix=${PLANWALK_REFERENCE:-$HOME/.cache/planwalk-reference}
pinned=(
  terraform=1.15.5 opentofu=1.11.5
  terraform-provider-archive=2.8.0 terraform-provider-aws=6.46.0 terraform-provider-cloudinit=2.4.0
  terraform-provider-external=2.4.0 terraform-provider-helm=3.1.2 terraform-provider-kubernetes=3.1.0
  terraform-provider-local=2.9.0 terraform-provider-null=3.3.0 terraform-provider-postgresql=1.26.0
  terraform-provider-random=3.9.0 terraform-provider-time=0.14.0 terraform-provider-tls=4.3.0
)

exists() { compgen -G "$1" >/dev/null; }

from_conda=()
from_debian=()
for package in "${pinned[@]}"; do
  exists "$prefix/conda-meta/${package/=/-}-*.json" || from_conda+=("$package")
done

want_server() {
  if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then from_debian+=("$1"); else from_conda+=("$2"); fi
}
exists "$prefix/bin/kube-apiserver" || from_conda+=(kubernetes-server)
exists "$prefix/bin/temporal" || from_conda+=(temporalio-cli=1.7)
exists "$prefix/bin/etcd" || from_conda+=(etcd)
command -v ip >/dev/null || exists "$prefix/sbin/ip" || want_server iproute2 iproute2
exists /usr/sbin/sshd || exists "$prefix/bin/sshd" || want_server openssh-server openssh
exists "/usr/lib/postgresql/*/bin/initdb" || exists "$prefix/bin/initdb" || want_server postgresql postgresql

# The playground's test needs Chromium, which comes only from the system's own packages.
if ! command -v chromium >/dev/null && ! command -v chromium-browser >/dev/null; then
  if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    from_debian+=(chromium)
  else
    echo "Install Chromium yourself and put it on PATH; until then the playground's browser tests are skipped." >&2
  fi
fi

install_into() {
  local folder=$1 verb=create
  shift
  if ! command -v micromamba >/dev/null; then
    echo "Install micromamba first: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html" >&2
    exit 1
  fi
  [ -d "$folder/conda-meta" ] && verb=install
  micromamba "$verb" -y -q -p "$folder" --override-channels -c conda-forge "$@"
}

if [ ${#from_conda[@]} -gt 0 ]; then install_into "$prefix" "${from_conda[@]}"; fi

# moto stands in for S3 and DynamoDB. It brings a whole Python, so it gets a folder of its own.
exists "$prefix/moto/bin/moto_server" || install_into "$prefix/moto" moto=5.1 flask flask-cors

if [ ${#from_debian[@]} -gt 0 ]; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${from_debian[@]}"
fi

# Started by root, sshd wants this folder, which only its system service would make.
if [ "$(id -u)" = 0 ]; then mkdir -p /run/sshd; fi

echo "The test tools are installed."
