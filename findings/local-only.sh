# shellcheck shell=bash
# The findings and the expectation files are for shared memory; nothing leaves the machine.
export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_oob_tcp_if_include=lo PRTE_MCA_if_include=lo
export UCX_TLS=self,sm FI_TCP_IFACE=lo FI_SOCKETS_IFACE=lo I_MPI_FABRICS=shm HYDRA_IFACE=lo I_MPI_HYDRA_IFACE=lo
