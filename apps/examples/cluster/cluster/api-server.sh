# api-server.sh FOLDER PORT: starts etcd and kube-apiserver on loopback, and ends both once FOLDER/lease is gone.
set -eu
cd "$1"
port=$2
store=http://127.0.0.1:$((port + 1))

serve() {
  etcd --data-dir etcd --listen-client-urls "$store" --advertise-client-urls "$store" --listen-peer-urls "http://127.0.0.1:$((port + 2))" &
  kube-apiserver --etcd-servers="$store" --bind-address=127.0.0.1 --advertise-address=127.0.0.1 --secure-port="$port" \
    --endpoint-reconciler-type=none --cert-dir=certs --token-auth-file=lease --service-account-issuer=https://127.0.0.1 \
    --service-account-key-file=accounts.key --service-account-signing-key-file=accounts.key --service-cluster-ip-range=10.0.0.0/24 &
  while [ -e lease ]; do sleep 0.1; done
  kill -9 $(jobs -p)
  rm -rf etcd certs accounts.key
}

openssl genrsa -out accounts.key 2048 2> /dev/null
set -m
serve > log 2>&1 < /dev/null &

for _ in $(seq 240); do
  echo "Authorization: Bearer $(cut -d, -f1 lease)" |
    curl -fs --noproxy '*' --cacert certs/apiserver.crt -H @- "https://127.0.0.1:$port/readyz" > /dev/null && exit
  sleep 0.25
done
echo "The API server did not start. See $1/log." >&2
exit 1
